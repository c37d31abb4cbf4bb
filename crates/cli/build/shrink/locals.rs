//! Numbers each function's locals by a fixed rule, so that like code comes out as like bytes.

use std::{cmp::Reverse, iter::repeat_n};

use wasm_encoder::{
    Function, ValType,
    reencode::{Error, Reencode},
};
use wasmparser::{FunctionBody, Operator};

/// Unused locals pad the parameters to this many, so that the rest start at one number everywhere.
const PADDED_PARAMETERS: usize = 6;

/// The function with its frame's address first, then the most used locals of each type. It has so
/// many parameters, which stay as they are.
pub fn renumbered<R: Reencode>(
    body: &FunctionBody,
    parameters: usize,
    encoder: &mut R,
) -> Result<Function, Error<R::Error>> {
    let mut types = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        types.extend(vec![encoder.val_type(kind)?; count as usize]);
    }
    let mut code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut uses = vec![(Reverse(0), usize::MAX); parameters + types.len()];
    for (place, &mut local) in code.iter_mut().filter_map(local_of).enumerate() {
        let (Reverse(count), first) = &mut uses[local as usize];
        (*count, *first) = (*count + 1, place.min(*first));
    }
    if let [
        Operator::GlobalGet { .. },
        _,
        Operator::I32Sub,
        Operator::LocalTee { local_index },
        ..,
    ] = code[..]
    {
        uses[local_index as usize].0 = Reverse(usize::MAX);
    }
    let mut order: Vec<_> = (parameters..uses.len()).collect();
    order.sort_by_key(|&old| (types[old - parameters], uses[old]));
    let padding = if order.is_empty() { 0 } else { PADDED_PARAMETERS.saturating_sub(parameters) };
    let mut numbers: Vec<_> = (0..).take(uses.len()).collect();
    for (new, &old) in (0..).skip(parameters + padding).zip(&order) {
        numbers[old] = new;
    }
    code.iter_mut().filter_map(local_of).for_each(|local| *local = numbers[*local as usize]);
    let locals = order.iter().map(|old| types[old - parameters]);
    let mut function =
        Function::new_with_locals_types(repeat_n(ValType::I32, padding).chain(locals));
    for operator in code {
        function.instruction(&encoder.instruction(operator)?);
    }
    Ok(function)
}

const fn local_of<'a>(operator: &'a mut Operator) -> Option<&'a mut u32> {
    match operator {
        Operator::LocalGet { local_index }
        | Operator::LocalSet { local_index }
        | Operator::LocalTee { local_index } => Some(local_index),
        _ => None,
    }
}
