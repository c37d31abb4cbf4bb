//! In wasm a panic prints nothing and traps, so all that leads up to its message is dead weight.
//! Stable Rust has no switch that leaves it out.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{Operator, Parser, Payload};

pub const UNREACHABLE: u8 = 0;

/// Overwrites the calls that never return, with the straight code before each. Returns those ranges.
pub fn trap_at_once(wasm: &mut [u8]) -> Result<Vec<Range<usize>>> {
    let mut trapped = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CodeSectionEntry(body) = payload? else { continue };
        let (mut straight_from, mut is_after_call) = (None, false);
        for read in body.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, offset) = read?;
            if operator == Operator::Unreachable && is_after_call {
                trapped.extend(straight_from.map(|start| start..offset));
            }
            is_after_call = matches!(operator, Operator::Call { .. });
            straight_from = straight_from.or(Some(offset)).filter(|_| !is_control(&operator));
        }
    }
    for range in &trapped {
        wasm[range.clone()].fill(UNREACHABLE);
    }
    Ok(trapped)
}

const fn is_control(operator: &Operator) -> bool {
    matches!(
        operator,
        Operator::Block { .. }
            | Operator::Loop { .. }
            | Operator::If { .. }
            | Operator::Else
            | Operator::End
            | Operator::Br { .. }
            | Operator::BrIf { .. }
            | Operator::BrTable { .. }
            | Operator::Return
            | Operator::Unreachable
    )
}
