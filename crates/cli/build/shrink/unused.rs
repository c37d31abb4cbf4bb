//! Blanks the functions and data that only panics used, such as messages, file names and Unicode
//! tables. The linker's relocations say exactly what refers to what.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use anyhow::{Result, bail, ensure};
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

use super::panics::UNREACHABLE;

/// Where things are in the module's bytes.
#[derive(Default)]
struct Layout {
    /// Each function's instructions, without their final `end`. Imported ones have none.
    functions: Vec<Range<usize>>,
    segments: Vec<Range<usize>>,
    symbols: Vec<Range<usize>>,
    exports: Vec<usize>,
    /// The symbol that is referred to at each place.
    references: BTreeMap<usize, usize>,
}

/// Nothing that is referred to only from the `trapped` ranges is kept.
pub fn blank(wasm: &mut [u8], trapped: &[Range<usize>]) -> Result<()> {
    let mut layout = Layout::read(wasm)?;
    ensure!(!layout.references.is_empty(), "the module was linked without its relocations");
    for range in trapped {
        layout.references.extract_if(range.clone(), |_, _| true).for_each(drop);
    }
    let mut waiting: Vec<_> = layout.exports.iter().map(|&it| &layout.functions[it]).collect();
    let mut used = HashSet::new();
    while let Some(range) = waiting.pop() {
        if used.insert(range) {
            waiting.extend(layout.references.range(range.clone()).map(|it| &layout.symbols[*it.1]));
        }
    }
    let original = wasm.to_vec();
    // Zeroes in data compress to nearly nothing, and code after a trap is dropped later.
    for range in layout.functions.iter().chain(&layout.segments) {
        wasm[range.clone()].fill(UNREACHABLE);
    }
    // A source file's name is passed to whatever may panic, but only the panic reads it.
    for range in used.into_iter().filter(|&it| !original[it.clone()].ends_with(b".rs\0")) {
        wasm[range.clone()].copy_from_slice(&original[range.clone()]);
    }
    Ok(())
}

impl Layout {
    fn read(wasm: &[u8]) -> Result<Self> {
        let (mut layout, mut sections) = (Self::default(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        layout
                            .functions
                            .extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        layout.exports.extend(
                            (export.kind == ExternalKind::Func).then_some(export.index as usize),
                        );
                    }
                }
                Payload::StartSection { .. } => {
                    bail!("a start function has no relocations to follow")
                }
                Payload::CodeSectionEntry(body) => {
                    let start = body.get_operators_reader()?.original_position();
                    layout.functions.push(start..body.range().end - 1);
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        layout
                            .segments
                            .push(segment.range.end - segment.data.len()..segment.range.end);
                    }
                }
                Payload::CustomSection(custom) => {
                    layout.read_custom(custom.as_known(), &sections)?;
                }
                _ => {}
            }
        }
        Ok(layout)
    }

    fn read_custom(&mut self, custom: KnownCustom, sections: &[usize]) -> Result<()> {
        match custom {
            KnownCustom::Linking(parts) => {
                for part in parts {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    for symbol in symbols {
                        self.symbols.push(self.place_of(symbol?));
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = sections[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    if entry.ty != RelocationType::TypeIndexLeb {
                        self.references.insert(start + entry.offset as usize, entry.index as usize);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Variables that start as zero have no segment in the file.
    fn place_of(&self, symbol: SymbolInfo) -> Range<usize> {
        match symbol {
            SymbolInfo::Func { index, .. } => self.functions[index as usize].clone(),
            SymbolInfo::Data { symbol: Some(data), .. }
                if let Some(segment) = self.segments.get(data.index as usize) =>
            {
                let start = segment.start + data.offset as usize;
                start..start + data.size as usize
            }
            _ => 0..0,
        }
    }
}
