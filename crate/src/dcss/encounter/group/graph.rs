//! The ways in which the killing can go. A node is the moment after one of the player's actions.

use std::rc::Rc;

use super::{
    Fight, Formation, NEIGHBOURS,
    advance::Deeds,
    hexes::Hexing,
    member::Member,
    stance::Torment,
    strike::Branch,
    volley::{Volley, Volleys},
};
use crate::{
    dcss::encounter::clock::Clock,
    dice::{Dist, Look, Row},
    effort::{ALLOCATION, Effort},
    refusal::Result,
};

/// A node is dropped, and counts as lost, if a player from full HP is less likely than this to reach it alive.
const RAREST: f64 = 1e-5;
/// So is one that is this many actions into the fight against a target.
pub const LONGEST: i32 = 400;

/// Every edge leads to a greater key.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The first monster that is still alive.
    pub target: usize,
    pub attacks: i32,
    /// Waits and steps since the last attack.
    pub waits: i32,
}

pub struct Node {
    pub key: Key,
    /// None at the start, where the player acts first.
    pub turn: Option<Turn>,
    pub edges: Vec<Edge>,
    /// The HP that an attack from here gives the player.
    pub feeding: Option<Dist>,
}

/// What happens to the player between two of their actions.
pub struct Turn {
    pub regained: Dist,
    pub volley: Volley,
    pub hexing: Option<Hexing>,
    /// Each with its chance in this turn.
    pub torments: Vec<Torment>,
}

pub struct Edge {
    /// None if the fight is won.
    pub to: Option<Key>,
    pub chance: f64,
    /// The chance that a player who was held is still held.
    pub stays_held: f64,
}

pub struct Graph {
    /// In order of key.
    pub nodes: Vec<Node>,
    /// The chance that a player from full HP is still fighting where the graph stops.
    pub cut_off: f64,
    pub max_hp: i32,
}

impl Graph {
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.nodes.iter().flat_map(|node| &node.turn)
    }
}

/// A node that edges have reached. All in it is summed over them, by the chance of coming that way.
struct Reached<'a> {
    key: Key,
    chance: f64,
    /// The chance of having at least each HP, from 1. It leaves out holds, hexes and torment, so that it is never too low.
    alive: Row,
    members: Vec<Member<'a>>,
}

impl Fight<'_> {
    pub(super) fn graph(&self, effort: &Effort) -> Result<Graph> {
        let (mut graph, volleys) =
            (Graph { nodes: Vec::new(), cut_off: 0.0, max_hp: self.player.max_hp }, Volleys::default());
        // By falling key, so that the next to be taken is the last.
        let mut open = vec![self.start()];
        while let Some(Reached { key, chance, mut alive, members: sums }) = open.pop() {
            if alive.at(0) < RAREST || key.attacks + key.waits > LONGEST {
                graph.cut_off += alive.at(0);
                continue;
            }
            effort.spend(self.work_of_node(&sums), "the monsters, their HP or their damage")?;
            let mut members: Vec<Member> = sums.iter().map(|sum| Member::nothing(sum.foe)).collect();
            members.iter_mut().zip(&sums).for_each(|(member, sum)| member.add(1.0 / chance, sum));
            let turn = (key != self.first_key()).then(|| self.turn(key, &mut members, &volleys));
            if let Some(Turn { regained, volley, .. }) = &turn {
                alive = alive.averaged(Look::DownToFirst, regained).averaged(Look::Up, &volley.damage);
            }
            let held: f64 = members.iter().map(|member| member.holds).sum();
            let mut edges = Vec::new();
            let feeding = self.strike(key, members, |branch| {
                if branch.chance > 1e-9 {
                    let holds = enter(&mut open, chance, &branch);
                    let stays_held = if held > 0.0 { (holds / held).min(1.0) } else { 0.0 };
                    edges.push(Edge { to: branch.to, chance: branch.chance, stays_held });
                }
            });
            let fed = feeding.as_ref().map(|feeding| alive.averaged(Look::DownToFirst, feeding));
            for edge in &edges {
                if let Some(Ok(at)) = edge.to.map(|to| find(&open, to)) {
                    open[at].alive.add(edge.chance, fed.as_ref().unwrap_or(&alive));
                }
            }
            graph.nodes.push(Node { key, turn, edges, feeding });
        }
        Ok(graph)
    }

    fn start(&self) -> Reached<'_> {
        let distance = |index: usize| match self.formation {
            Formation::Surrounding if index >= NEIGHBOURS => 2,
            Formation::File => self.distance + index as i32,
            _ => self.distance,
        };
        let foes = self.foes.iter().enumerate();
        let members =
            foes.map(|(index, foe)| Member::unhurt(foe, distance(index), &Clock::starting_energy()));
        let alive = Row::filled(self.player.max_hp as usize, 1.0);
        Reached { key: self.first_key(), chance: 1.0, alive, members: members.collect() }
    }

    fn turn(&self, key: Key, members: &mut [Member], volleys: &Volleys) -> Turn {
        let auts = if key.waits > 0 { self.player.wait_auts } else { self.manner(key.attacks - 1).auts };
        let drink = self.drink_before(key);
        let auts = drink.map_or(auts, |draught| draught.auts);
        let deeds = self.advance(members, auts);
        let mut volley = self.volley(&deeds, members, volleys);
        let cast = self
            .spellwork_at(key.attacks - 1)
            .filter(|spellwork| key.waits == 0 && drink.is_none() && spellwork.hp_cost > 0);
        if let Some(spellwork) = cast {
            for damage in volley.grip.iter_mut().map(|grip| &mut grip.damage).chain([&mut volley.damage]) {
                *damage = Rc::new((**damage).clone().shifted(spellwork.hp_cost));
            }
        }
        Turn {
            regained: self.regained_before(key, auts),
            hexing: self.hexing(&deeds, members),
            torments: torments(&deeds),
            volley,
        }
    }

    fn work_of_node(&self, members: &[Member]) -> f64 {
        let hp = f64::from(self.player.max_hp);
        let of = |Member { foe, .. }: &Member| {
            foe.hp.len() as f64 * f64::from(foe.wounds.aimed.max()) + hp * hp / 4.0
        };
        members.iter().map(|member| of(member) / 4.0 + 40.0 * ALLOCATION).sum()
    }
}

fn torments(deeds: &[Deeds]) -> Vec<Torment> {
    let mut torments = Vec::new();
    for Deeds { lives, actions, .. } in deeds {
        for (stance, made) in actions {
            let cast = |torment: &Torment| Torment {
                chance: lives * (made * torment.chance).min(1.0),
                ..torment.clone()
            };
            torments.extend(stance.torments.iter().map(cast));
        }
    }
    torments
}

fn find(open: &[Reached], key: Key) -> Result<usize, usize> {
    open.binary_search_by(|reached| key.cmp(&reached.key))
}

/// Adds a branch to the node that it leads to, and gives the chance that one of those that are left holds the player.
fn enter<'a>(open: &mut Vec<Reached<'a>>, from_chance: f64, branch: &Branch<'a, '_>) -> f64 {
    let (Some(key), [target, others @ ..]) = (branch.to, branch.members) else { return 0.0 };
    let at = find(open, key).unwrap_or_else(|at| {
        let members = branch.members.iter().map(|member| Member::nothing(member.foe)).collect();
        open.insert(at, Reached { key, chance: 0.0, alive: Row::default(), members });
        at
    });
    let (reached, weight) = (&mut open[at], from_chance * branch.chance);
    reached.chance += weight;
    reached.members[0].add_living(weight, target);
    reached.members[1..].iter_mut().zip(others).for_each(|(sum, member)| sum.add(weight, member));
    target.holds / target.lives() + others.iter().map(|member| member.holds).sum::<f64>()
}
