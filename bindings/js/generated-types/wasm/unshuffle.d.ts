// What wasm-bindgen makes of `src/main.rs`, so that the package can be checked without a build.

export default function start(options: {
  module_or_path: Promise<Response | BufferSource>;
}): Promise<unknown>;
export function answer(name: string, request: string, onProgress?: (json: string) => void): string;
export function __wbg_reset_state(): void;
