import { Fragment, type JSX } from 'preact';
import { grouped } from './numbers.js';

/** A number that is read in groups, may break between them, and is copied as plain digits. */
export function Grouped({ value }: { value: bigint }): JSX.Element {
  return (
    <span onCopy={copyPlainDigits}>
      {grouped(value)
        .split(/(?<=,)/)
        .map((group, i) => (
          <Fragment key={i}>
            {i > 0 && <wbr />}
            {group}
          </Fragment>
        ))}
    </span>
  );
}

function copyPlainDigits(event: ClipboardEvent): void {
  event.clipboardData?.setData('text/plain', String(getSelection()).replace(/(?<=\d),(?=\d)/g, ''));
  event.preventDefault();
}
