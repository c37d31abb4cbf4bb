//! Numbers each function's locals by a fixed rule, so that like code comes out as like bytes.

use std::cmp::Reverse;

use wasm_encoder::{
    Function,
    reencode::{Error, Reencode},
};
use wasmparser::{FunctionBody, Operator};

/// The function with the most used locals of each type first. It has so many parameters, which stay as they are.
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
    let mut order: Vec<_> = (0..uses.len()).collect();
    order[parameters..].sort_by_key(|&old| (types[old - parameters], uses[old]));
    let mut numbers = vec![0; order.len()];
    for (new, &old) in (0..).zip(&order) {
        numbers[old] = new;
    }
    code.iter_mut().filter_map(local_of).for_each(|local| *local = numbers[*local as usize]);
    let mut function = Function::new_with_locals_types(
        order[parameters..].iter().map(|old| types[old - parameters]),
    );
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
