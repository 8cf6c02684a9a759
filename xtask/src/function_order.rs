//! Puts functions that end alike side by side, where Brotli refers to them in fewer bits.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

type Reencoded<T> = Result<T, reencode::Error>;

pub fn reordered(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    Order::of(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Order {
    /// Where each function stood in the code section, in the new order.
    places: Vec<usize>,
    /// By old index. Imported functions keep theirs.
    new_indices: HashMap<u32, u32>,
}

impl Order {
    fn of(wasm: &[u8]) -> Result<Self> {
        let (mut imported, mut opcodes) = (0, Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    let operators = body.get_operators_reader()?.into_iter_with_offsets();
                    let of_body = operators.map(|it| it.map(|(_, offset)| wasm[offset]));
                    opcodes.push(of_body.collect::<Result<Vec<_>, _>>()?);
                }
                _ => {}
            }
        }
        let mut places: Vec<_> = (0..opcodes.len()).collect();
        places.sort_by(|&a, &b| opcodes[a].iter().rev().cmp(opcodes[b].iter().rev()));
        let old_indices = places.iter().map(|&place| imported + place as u32);
        Ok(Self { new_indices: old_indices.zip(imported..).collect(), places })
    }
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        Ok(self.new_indices.get(&index).copied().unwrap_or(index))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Reencoded<()> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.places {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Reencoded<()> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut places = self.places.clone().into_iter();
        places.try_for_each(|place| self.parse_function_body(code, bodies[place].clone()))
    }
}
