//! Cutting the tree of candidates down to a size that can be remembered.

use super::grow::{Candidate, is_before_first_sowing};

/// Cuts the branch that gains least for each of its positions, again and again. A branch is judged
/// whole, as its gain often lies behind sowings that a learner would find anyway.
pub fn to_size(mut tree: Vec<Candidate>, size: usize) -> Vec<Candidate> {
    while let excess @ 1.. = tree.len().saturating_sub(size) {
        let roots = tree.iter().filter(|it| !is_before_first_sowing(&it.line));
        let branches = roots.filter_map(|root| {
            let gains: Vec<_> =
                tree.iter().filter(|it| is_on_branch(it, root)).map(|it| it.gain).collect();
            let positions = u32::try_from(gains.len()).ok().filter(|_| gains.len() <= excess)?;
            Some((gains.iter().sum::<f64>() / f64::from(positions), root))
        });
        let Some((_, root)) = branches.min_by(|one, other| one.0.total_cmp(&other.0)) else {
            break;
        };
        tree = tree.iter().filter(|it| !is_on_branch(it, root)).cloned().collect();
    }
    tree
}

fn is_on_branch(candidate: &Candidate, root: &Candidate) -> bool {
    candidate.sowing == root.sowing || candidate.line.sowings().contains(&root.sowing)
}

#[cfg(test)]
mod tests {
    use coach::openings::Seat;
    use kalah::Line;

    use super::*;

    fn candidate((pits, gain): (&str, f64)) -> Candidate {
        let mut line = Line::from_digits(Seat::First.start(), pits).unwrap();
        let sowing = line.sowings()[pits.len() - 1];
        line.truncate(pits.len() - 1);
        Candidate { line, sowing, gain }
    }

    #[test]
    fn a_sowing_that_gains_nothing_stays_if_it_leads_to_one_that_does() {
        let tree = [
            ("3", 0.0),
            ("36", 0.0),
            ("36214", 0.0),
            ("3632", 1.0),
            ("3621416", 5.0),
            ("3642", 0.5),
        ];
        let kept = to_size(tree.map(candidate).into(), 4);
        assert_eq!(
            kept.iter().map(|it| it.line.digits()).collect::<Vec<_>>(),
            ["", "3", "3621", "362141"]
        );
    }
}
