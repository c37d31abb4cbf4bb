//! In wasm a panic prints nothing and traps, so all that leads up to its message is dead weight.
//! Stable Rust has no switch that leaves it out.

use walrus::{
    ConstExpr, DataKind, Module,
    ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut},
};

/// Drops the calls that never return, with the straight code before each.
pub fn trap_at_once(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut Trapper, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
}

struct Trapper;

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, code: &mut InstrSeq) {
        let [.., (Instr::Call(_), _), (Instr::Unreachable(_), _)] = code.instrs[..] else { return };
        let end = code.instrs.len() - 1;
        let is_straight = |instr: &Instr| {
            matches!(
                instr,
                Instr::Call(_)
                    | Instr::Const(_)
                    | Instr::LocalGet(_)
                    | Instr::LocalSet(_)
                    | Instr::LocalTee(_)
                    | Instr::Load(_)
                    | Instr::Store(_)
                    | Instr::Binop(_)
                    | Instr::Unop(_)
            )
        };
        let straight = code.instrs[..end].iter().rev().take_while(|it| is_straight(&it.0)).count();
        code.instrs.drain(end - straight..end);
    }
}

/// Zeroes the file, line and column that each panic would have named.
pub fn blank_locations(module: &mut Module) {
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let original = data.value.clone();
        let (words, _) = original.as_chunks::<4>();
        // A location is four words: a name's address and length, a line and a column.
        for (index, &[address, length, _, _]) in words.array_windows().enumerate() {
            let start = u32::from_le_bytes(address).wrapping_sub(base.cast_unsigned()) as usize;
            let name = start..start.saturating_add(u32::from_le_bytes(length) as usize + 1);
            let is_file = |it: &[u8]| {
                it.strip_suffix(b".rs\0").is_some_and(|it| it.iter().all(u8::is_ascii_graphic))
            };
            if original.get(name.clone()).is_some_and(is_file) {
                data.value[name].fill(0);
                data.value[4 * index..4 * (index + 4)].fill(0);
            }
        }
    }
}
