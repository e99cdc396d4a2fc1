// Node looks for a package from the file that imports it, so the import has to be made in this folder.
export default (specifier) => import(specifier);
