//! The damage that a group does to a player who stands among them, walled in, and neither heals nor hurts them.

use super::{NEIGHBOURS, volley::waves};
use crate::{
    dcss::{
        action::{AcEv, Outcome, TurnState},
        actor::{Defence, Monster},
        caveat::{Caveat, Leaning},
        effect::poison::Lasting,
        encounter::{Choice, Encounter, Exposure, Setting, clock::Clock},
    },
    dice::{Dist, Step, Walk},
    effort::{ALLOCATION, Effort},
    memo::Memo,
    refusal::Result,
};

pub struct Crowd<'a> {
    /// One for each kind.
    pub encounters: Vec<Encounter<'a>>,
    /// An index of those for each monster that has room beside the player.
    members: Vec<usize>,
    is_over_eight: bool,
    /// The one member that is taken to constrict, since only one can at a time.
    holder: Option<usize>,
}

/// For each member, the chance that it makes at least 1 action in a turn, at least 2, and so on.
type Pace = Vec<Vec<f64>>;

/// By the index of an encounter and the state: what its next action does.
type Actions = Memo<(usize, TurnState), Outcome>;

impl<'a> Crowd<'a> {
    /// `members` holds an index of the kinds for each monster.
    pub fn new(kinds: &'a [Monster], members: &[usize], defence: Defence, setting: Setting) -> Self {
        let (is_over_eight, mut members) =
            (members.len() > NEIGHBOURS, members[..members.len().min(NEIGHBOURS)].to_vec());
        let meet = |kind: usize, defence: Defence| Encounter::new(&kinds[kind], defence, setting);
        let squeeze =
            |kind: usize| meet(kind, defence).with(Lasting::InFull).squeeze(defence.ac_hundredths).mean();
        let squeezes =
            members.iter().map(|&kind| squeeze(kind)).enumerate().filter(|&(_, squeeze)| squeeze > 0.0);
        let holder =
            squeezes.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(index, _)| index);
        let present = 0..=members.iter().copied().max().unwrap_or(0);
        let slippery = defence.slippery || holder.is_some() && setting.lasting.counts();
        let for_the_rest = Defence { slippery, ..defence };
        let mut encounters: Vec<Encounter> = present.map(|kind| meet(kind, for_the_rest)).collect();
        if let Some(holder) = holder.filter(|_| setting.lasting.counts()) {
            encounters.push(meet(members[holder], defence));
            members[holder] = encounters.len() - 1;
        }
        Self { encounters, members, is_over_eight, holder }
    }

    /// Each monster's own encounter.
    pub fn each(&self) -> impl Iterator<Item = &Encounter<'a>> {
        self.members.iter().map(|&index| &self.encounters[index])
    }

    /// The constrictor that squeezes hardest, with its hold counted whether or not that is otherwise so.
    pub fn holder(&self) -> Option<Encounter<'a>> {
        self.holder.map(|holder| self.encounters[self.members[holder]].with(Lasting::InFull))
    }

    /// Each encounter, with the number of its monsters and their damage in a turn.
    pub fn kinds(&self) -> Vec<(&Encounter<'a>, i32, f64)> {
        let kind = |(index, actions): (usize, Vec<(f64, Encounter)>)| {
            let number = self.members.iter().filter(|&&member| member == index).count() as i32;
            (
                &self.encounters[index],
                number,
                actions.iter().map(|(number, action)| number * action.mean(action.at())).sum(),
            )
        };
        self.actions().into_iter().enumerate().map(kind).filter(|(_, number, _)| *number > 0).collect()
    }

    /// The chance in a turn that any of them disables the player.
    pub fn disables(&self) -> f64 {
        1.0 - self.each().map(|encounter| 1.0 - encounter.in_a_turn(encounter.disables())).product::<f64>()
    }

    fn defence(&self) -> Defence {
        self.encounters[0].defence
    }

    /// In a long fight.
    fn steady_pace(&self) -> Pace {
        self.each()
            .map(|encounter| at_least(&Dist::around(encounter.actions_per_turn()), encounter))
            .collect()
    }

    /// Who meets the fresh blocks is in effect random, for which the mean of two opposite orders stands in.
    fn orders(&self, pace: &Pace) -> Vec<Vec<(usize, f64)>> {
        let pace: Vec<&[f64]> = pace.iter().map(Vec::as_slice).collect();
        let are_alike = self.members.iter().all(|&index| index == self.members[0]);
        let order_matters = !are_alike && (self.defence().sh_two_hundredths > 0 || self.holder.is_some());
        let of_encounters = |reversed| {
            waves(&pace, reversed).into_iter().map(|(member, chance)| (self.members[member], chance))
        };
        [false, true][..=usize::from(order_matters)]
            .iter()
            .map(|&reversed| of_encounters(reversed).collect())
            .collect()
    }

    fn action(&self, index: usize, at: AcEv, from: TurnState, cap: i32) -> Outcome {
        let (encounter, mut mixed) = (&self.encounters[index], Outcome::empty(cap));
        for Choice { action, share, .. } in &encounter.choices {
            for (to, damage) in encounter.outcome(&**action, at, from, cap).parts() {
                mixed.add(TurnState { poisoned: false, ..to }, *share, damage);
            }
        }
        mixed
    }

    /// A turn's damage, in parts by whether it leaves the player held. Unless the hold `lasts`, each action begins as the turn did.
    fn turn(
        &self,
        pace: &Pace,
        at: AcEv,
        (held, lasts): (bool, bool),
        cap: i32,
        actions: &Actions,
    ) -> Walk<bool> {
        let (orders, mut turn) = (self.orders(pace), Walk::empty(cap));
        for order in &orders {
            let mut walk = Walk::new([(TurnState { held, ..TurnState::default() }, 1.0)], cap);
            for &(index, chance) in order {
                let mut next = Walk::empty(cap);
                for (from, total) in walk.parts() {
                    next.add(from, 1.0 - chance, total);
                    for (to, damage) in
                        actions.get((index, from), || self.action(index, at, from, cap)).parts()
                    {
                        next.add(
                            TurnState { held: if lasts { to.held } else { held }, ..to },
                            chance,
                            &total.plus_up_to(damage, cap),
                        );
                    }
                }
                walk = next;
            }
            walk.parts().for_each(|(state, total)| turn.add(state.held, 1.0 / orders.len() as f64, total));
        }
        turn
    }

    /// The work of one turn whose damage is counted up to `cap`.
    fn turn_work(&self, cap: i32) -> f64 {
        let (at, blocks) = (self.encounters[0].at(), f64::from(self.defence().blocks + 1));
        let width = |encounter: &Encounter| f64::from(encounter.melee.round(at).widest().min(cap) + 30);
        let actions = |encounter: &Encounter| encounter.actions_per_turn().ceil();
        let all: f64 = self.each().map(|encounter| width(encounter) * actions(encounter)).sum();
        let rounds: f64 = self
            .encounters
            .iter()
            .map(|encounter| encounter.melee.round(at).work(cap) + encounter.spells_work())
            .sum();
        blocks * (rounds + 2.0 * all * all.min(f64::from(cap)) + 200.0 * ALLOCATION)
    }

    /// Of one turn of a long fight.
    pub fn damage(&self, effort: &Effort) -> Result<Dist> {
        effort.spend(self.turn_work(i32::MAX), "the monsters, their attacks or their damage")?;
        let start = (self.defence().held, false);
        Ok(self
            .turn(&self.steady_pace(), self.encounters[0].at(), start, i32::MAX, &Actions::default())
            .total())
    }

    /// For each encounter, each way in which an action of that turn can begin, as an encounter with the blocks that are then left, and the
    /// mean number of such actions. Any mean of the turn is the sum of theirs.
    pub fn actions(&self) -> Vec<Vec<(f64, Encounter<'a>)>> {
        let (defence, orders, known) = (self.defence(), self.orders(&self.steady_pace()), Actions::default());
        let mut numbers = vec![Dist::default(); self.encounters.len()];
        for order in &orders {
            let mut spent = Dist::constant(0);
            for &(index, chance) in order {
                numbers[index].add_part(chance / orders.len() as f64, &spent);
                let after = |blocks_spent| {
                    let (from, mut after) =
                        (TurnState { blocks_spent, ..TurnState::of(&defence) }, Dist::default());
                    for (to, part) in
                        known.get((index, from), || self.action(index, AcEv::of(&defence), from, 0)).parts()
                    {
                        after.add_part(part.mass(), &Dist::constant(to.blocks_spent));
                    }
                    after
                };
                spent = spent.and_then(after).or(chance, &spent);
            }
        }
        let mut actions = Vec::new();
        for (encounter, numbers) in self.encounters.iter().zip(numbers) {
            let left = |spent: i32| Defence { blocks: defence.blocks - spent, ..encounter.defence };
            actions.push(
                numbers.iter().map(|(spent, number)| (number, encounter.against(left(spent)))).collect(),
            );
        }
        actions
    }

    /// For each of the first so many turns. They are taken to be independent.
    fn paces(&self, turns: i32) -> Vec<Pace> {
        let mut paces = vec![Pace::new(); turns as usize];
        for encounter in self.each() {
            let (mut cost, mut energy) = (Dist::default(), Clock::starting_energy());
            encounter.choices.iter().for_each(|choice| cost.add_part(choice.share, &choice.action.energy()));
            let clock = Clock { cost, ..Clock::of(encounter.monster) };
            for pace in &mut paces {
                let left = clock.spend(energy.plus(&clock.speed));
                pace.push(at_least(&Dist::from_chances(0, left.iter().map(Dist::mass).collect()), encounter));
                energy = Dist::merged(&left);
            }
        }
        paces
    }

    /// The chance of being dead by the end of each turn, at each of these AC and EV.
    pub fn deaths(
        &self,
        cells: &[AcEv],
        Exposure { hp, turns, .. }: Exposure,
        effort: &Effort,
    ) -> Result<Vec<Vec<f64>>> {
        if let [index] = self.members[..] {
            let (alone, exposure) = (&self.encounters[index], Exposure { hp, turns, steady: false });
            let at = |&AcEv { ac_hundredths, ev_hundredths }: &AcEv| {
                alone.against(Defence { ac_hundredths, ev_hundredths, ..alone.defence })
            };
            return effort.track(cells.iter()).map(|cell| at(cell).death_by_turn(exposure, effort)).collect();
        }
        let paces = self.paces(turns);
        let is_like = |a: &Pace, b: &Pace| {
            let close = |(a, b): (&Vec<f64>, &Vec<f64>)| {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() < 1e-12)
            };
            a.iter().zip(b).all(close)
        };
        let firsts: Vec<usize> =
            paces.iter().map(|pace| paces.iter().take_while(|other| !is_like(other, pace)).count()).collect();
        let unlike = firsts.iter().enumerate().filter(|(turn, first)| turn == *first).count() as f64;
        let each = unlike * self.turn_work(hp) + f64::from(turns) * f64::from(hp).powi(2);
        effort.spend(cells.len() as f64 * each, "hp, the turns, or the ranges of ac and ev")?;
        let by_turn = |&at: &AcEv| {
            let (actions, known): (Actions, Memo<(usize, bool), Walk<bool>>) = Default::default();
            let mut total = Walk::new([(self.defence().held, 1.0)], hp);
            let dead_after = |&first: &usize| {
                total = total.step(|held| {
                    let turn =
                        known.get((first, held), || self.turn(&paces[first], at, (held, true), hp, &actions));
                    turn.parts()
                        .map(|(to, gain)| Step { chance: 1.0, to, gain: gain.clone() })
                        .collect::<Vec<_>>()
                });
                total.total().chance_at_least(hp)
            };
            firsts.iter().map(dead_after).collect()
        };
        Ok(effort.track(cells.iter()).map(by_turn).collect())
    }

    /// The chance of being dead in the end, by AC and then EV.
    pub fn death_grid(
        &self,
        acs: &[i32],
        evs: &[i32],
        exposure: Exposure,
        effort: &Effort,
    ) -> Result<Vec<Vec<f64>>> {
        if let [index] = self.members[..] {
            return self.encounters[index].death_grid(acs, evs, exposure, effort);
        }
        let row = |&ac_hundredths: &i32| {
            evs.iter().map(move |&ev_hundredths| AcEv { ac_hundredths, ev_hundredths })
        };
        let deaths = self.deaths(&acs.iter().flat_map(row).collect::<Vec<_>>(), exposure, effort)?;
        Ok(deaths
            .chunks(evs.len())
            .map(|row| row.iter().map(|by_turn| by_turn[by_turn.len() - 1]).collect())
            .collect())
    }

    pub fn caveats(&self) -> Vec<Caveat> {
        let takes_shares = self
            .each()
            .flat_map(|encounter| &encounter.choices)
            .any(|choice| choice.action.share_of(2).is_some());
        let is_group = self.members.len() > 1;
        let mut caveats = Caveat::those([
            (self.is_over_eight, Caveat::FirstEight),
            (is_group, Caveat::WalledIn),
            (is_group, Caveat::AlliesHelp),
            (
                takes_shares && is_group,
                Caveat::NotCounted(Leaning::Better, "that torment takes less as you weaken, and never kills"),
            ),
        ]);
        for encounter in self.each() {
            caveats.extend(
                encounter.caveats().into_iter().map(|caveat| caveat.of(&encounter.monster.name, is_group)),
            );
        }
        Caveat::distinct(caveats)
    }
}

/// Gozag's aura takes its share of them.
fn at_least(actions: &Dist, encounter: &Encounter) -> Vec<f64> {
    let made = 1.0 - encounter.share_lost();
    (1..=actions.max()).map(|count| made * actions.chance_at_least(count)).collect()
}
