// `cargo xtask package` writes the module as this text.

declare const base64: string;
export default base64;
