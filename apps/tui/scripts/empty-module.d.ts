// Stands in for zod while the library's types are bundled (see tsconfig.types.json). The package has no dependencies,
// so its public types cannot use zod's, and dts-bundle-generator would spend most of its time searching them.
export {};
