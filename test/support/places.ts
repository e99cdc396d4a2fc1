/** A finding's or a mark's places, one line each: "event text-delta > delta (search, tool_result)". */
export function placesOf({ places }) {
  const lines = (places ?? []).map(({ type, path, field, tool, holds }) => {
    const about = [tool, holds].filter(Boolean).join(', ');
    return `${type} ${path}${field ? ` > ${field}` : ''}${about && ` (${about})`}`;
  });
  return [...new Set(lines)].sort((a, b) => (a < b ? -1 : 1));
}

/** By the id of each finding. */
export const placesById = ({ findings }) =>
  Object.fromEntries(findings.map((finding) => [finding.id, placesOf(finding)]));
