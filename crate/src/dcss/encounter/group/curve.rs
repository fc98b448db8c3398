//! Passes the player's HP back through a graph.

use super::{
    graph::{Graph, Node, Turn},
    stance::Torment,
};
use crate::dice::{Look, Row};

/// A chance at each HP from 1: for a player who is free and, where they may be, for one who is held.
#[derive(Clone)]
struct Curves {
    free: Row,
    held: Option<Row>,
}

impl Graph {
    /// The chance of something, at each starting HP from 1. It is `if_won` once the fight is won, and 0 once it is lost.
    /// `turn_brings` changes that chance, as it stands when the player next acts, for all that a turn does besides damage.
    pub fn curve(&self, if_won: f32, turn_brings: &dyn Fn(&Turn, Row) -> Row) -> Row {
        let (length, count) = (self.max_hp as usize, self.nodes.len());
        let won = Curves { free: Row::filled(length, if_won), held: None };
        let may_be_held = self.turns().any(|turn| turn.volley.grip.is_some());
        // From the last node back.
        let mut later: Vec<Curves> = Vec::with_capacity(count);
        for node in self.nodes.iter().rev() {
            let at = |key| {
                self.nodes.binary_search_by_key(&key, |node| node.key).ok().map(|at| &later[count - 1 - at])
            };
            let next = |to: Option<_>| to.map_or(Some(&won), at);
            let acting = |held: bool| {
                // After a wait, and after an attack.
                let mut sums = [Row::filled(length, 0.0), Row::default()];
                for (edge, next) in node.edges.iter().filter_map(|edge| Some((edge, next(edge.to)?))) {
                    let sum = &mut sums[usize::from(edge.to.is_none_or(|to| to.waits == 0))];
                    let stays_held = if held { edge.stays_held } else { 0.0 };
                    sum.add(edge.chance * (1.0 - stays_held), &next.free);
                    sum.add(edge.chance * stays_held, next.held.as_ref().unwrap_or(&next.free));
                }
                let [mut sum, attacking] = sums;
                match &node.feeding {
                    Some(feeding) => sum.add_averaged(1.0, &attacking, Look::UpToLast, feeding, length),
                    None => sum.add(1.0, &attacking),
                }
                if let Some(turn) = &node.turn {
                    turn_brings(turn, turn.torments.iter().fold(sum, |sum, torment| tormented(&sum, torment)))
                } else {
                    sum
                }
            };
            let curves =
                before_turn(node, Curves { free: acting(false), held: may_be_held.then(|| acting(true)) });
            later.push(curves);
        }
        later.pop().map_or_else(|| Row::filled(length, 0.0), |first| first.free)
    }
}

fn tormented(after: &Row, Torment { chance, takes }: &Torment) -> Row {
    after.mapped(|index, spared| {
        let struck = index.checked_sub(takes[index] as usize).map_or(0.0, |left| after.at(left));
        chance * struck + (1.0 - chance) * spared
    })
}

fn before_turn(node: &Node, after: Curves) -> Curves {
    let Some(Turn { regained, volley, .. }) = &node.turn else { return after };
    let before = |row: &Row, damage| row.averaged(Look::Down, damage).averaged(Look::UpToLast, regained);
    let (Some(grip), Some(held)) = (&volley.grip, &after.held) else {
        return Curves { free: before(&after.free, &volley.damage), held: None };
    };
    let mut free = after.free.times(1.0 - grip.grabs);
    free.add_averaged(grip.grabs, held, Look::Down, &grip.first_squeeze, held.len());
    let held = before(&held.averaged(Look::Down, &grip.squeezes), &grip.damage);
    Curves { free: before(&free, &volley.damage), held: Some(held) }
}
