// The sizes that the printed code and its proof must agree on.

/** The largest coordinate or side, for which everything fits in signed 64 bits. */
export const LARGEST = 10n ** 18n;

/** No exception to the formula depends on a side of this length or more, so all such sides share their code. */
export const LONG_SIDE = 5n;

/** An edge that lies this many squares beyond both ends of a route does not change the distance. */
export const SPARE = 20n;
