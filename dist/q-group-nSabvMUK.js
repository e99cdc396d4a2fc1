// src/core/group.ts
/** Node has Map.groupBy only from 21. */
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		if (!groups.get(key)?.push(item)) groups.set(key, [item]);
	}
	return groups;
}
export { groupBy as t };
