import assert from 'node:assert/strict';

/** The KnightpathError that `action` throws, or undefined if it throws nothing. Other errors pass through. */
function errorOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error.name !== 'KnightpathError') throw error;
    return error;
  }
}

/** The code of the KnightpathError that `action` throws, or undefined if it throws nothing. */
export function codeOf(action) {
  return errorOf(action)?.code;
}

/** The `code` and `remedies` of the KnightpathError that `action` throws, or undefined if it throws nothing. */
export function refusalOf(action) {
  const error = errorOf(action);
  return error && { code: error.code, remedies: error.remedies ?? [] };
}

/** What `refusalOf` gives for a question that is over a limit, with just these ways round it. */
export function overLimit(...remedies) {
  return { code: 'limit-exceeded', remedies };
}

/** The lower bound on a route's moves that a refusal carries. A user must find it in the message too. */
export function lowerBoundOf(action) {
  const { learned, message } = errorOf(action);
  if (learned.atLeast) assert.match(message, new RegExp(`\\b${learned.atLeast}\\b`));
  return learned.atLeast;
}
