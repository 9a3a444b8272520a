/** The code of the KnightpathError that `action` throws, or undefined if it throws nothing. Other errors pass through. */
export function codeOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error.name !== 'KnightpathError') throw error;
    return error.code;
  }
}
