//! Gzip looks back only 32 KB, so functions that are alike compress better side by side. Of
//! those that are the same, only one is kept.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, MemArg, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use super::locals;

/// Functions are compared by the runs of this many bytes that they share.
const RUN: usize = 6;
/// The next function is the one most like the last so many bytes.
const WINDOW: usize = 16_000;

pub fn alike_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    let (mut arities, mut signatures) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    arities.push(signature?.params().len());
                }
            }
            Payload::FunctionSection(functions) => {
                for signature in functions {
                    signatures.push(signature? as usize);
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (mut firsts, mut order) = (HashMap::new(), Vec::new());
    let mut indices: Vec<_> = (0..).take(imported + bodies.len()).collect();
    for old in order_of(&bodies) {
        let new = *firsts.entry((signatures[old], bodies[old])).or_insert(order.len());
        order.extend((new == order.len()).then_some(old));
        indices[imported + old] = u32::try_from(imported + new)?;
    }
    let parameters = signatures.iter().map(|&signature| arities[signature]).collect();
    let mut module = Module::new();
    Reordering { order, indices, parameters }.parse_core_module(
        &mut module,
        Parser::new(0),
        wasm,
    )?;
    Ok(module.finish())
}

fn order_of(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            holders.extend((holders.last() != Some(&function)).then_some(function));
        }
    }
    let (mut order, mut likeness) = (Vec::new(), vec![0; bodies.len()]);
    let (mut left, mut in_window): (Vec<_>, _) = ((0..bodies.len()).collect(), HashMap::new());
    // Counts a body's runs into the window or out of it. A rare run says more than a common one.
    let mut count = |body: usize, step: isize, likeness: &mut [isize]| {
        for run in bodies[body].windows(RUN) {
            let copies: &mut isize = in_window.entry(run).or_default();
            *copies += step;
            if *copies == step.max(0) {
                let holders = &holders[run];
                let weight = step * (1 << 20) / holders.len().cast_signed();
                for &holder in holders {
                    likeness[holder] += weight;
                }
            }
        }
    };
    let (mut oldest, mut bytes) = (0, 0);
    while let Some(place) = (0..left.len())
        .max_by_key(|&it| likeness[left[it]] / (bodies[left[it]].len() + 20).cast_signed())
    {
        let next = left.swap_remove(place);
        order.push(next);
        count(next, 1, &mut likeness);
        bytes += bodies[next].len();
        while bytes > WINDOW && order[oldest] != next {
            count(order[oldest], -1, &mut likeness);
            bytes -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
    order
}

struct Reordering {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// Each function's new index, by its old one. The imported ones come first.
    indices: Vec<u32>,
    /// How many each of the module's own functions has, by its old place.
    parameters: Vec<usize>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    /// Alignment is only a hint, and one value for all compresses better.
    fn mem_arg(&mut self, old: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { offset: old.offset, align: 0, memory_index: old.memory })
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            code.function(&locals::renumbered(&bodies[old], self.parameters[old], self)?);
        }
        Ok(())
    }
}
