//! What a character has that bears on its numbers and that no formula here counts.

use std::rc::Rc;

use super::{God, Item, Mutation, Sheet, Status, Use};
use crate::dcss::caveat::{Caveat, Leaning};

/// Which numbers something would change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    /// AC, EV, SH, resistances, or the damage that the character takes.
    Defence,
    /// The damage that it deals.
    Attack,
}

#[derive(Clone, Copy)]
enum Source {
    Mutation(&'static str),
    /// A token of a worn item, such as `Spirit`.
    Token(&'static str),
    /// From so many stars.
    God(God, i32),
    Status(Status),
}

/// Each completes the sentence "Not counted: …".
#[rustfmt::skip]
const DEFENCE: &[(Source, Leaning, &str)] = {
    use Leaning::{Better, Neither, Worse};
    use Source::{Mutation, Token};
    &[
        (Mutation("magic shield"), Better, "your magic shield, which takes part of each wound from your magic"),
        (Mutation("trickster"), Better, "the further AC that a trickster gains from hexing"),
        (Mutation("tendrils"), Better, "your tendrils, which may disarm a monster that hits you"),
        (Mutation("slime shroud"), Better, "your slime shroud, which may turn a hit aside"),
        (Mutation("foul shadow"), Better, "your foul shadow, which burns attackers and makes them miss"),
        (Mutation("foul stench"), Better, "your foul stench, which sickens attackers"),
        (Mutation("demonic guardian"), Better, "the demonic guardian that comes when you are hurt"),
        (Mutation("powered by pain"), Better, "the might, agility and magic of being powered by pain"),
        (Mutation("powered by death"), Better, "the regeneration of being powered by death"),
        (Mutation("spiteful blood"), Better, "your spiteful blood, which fights for you when you are hurt"),
        (Mutation("time-warped blood"), Better, "your time-warped blood, which hastes your allies when you are hurt"),
        (Mutation("ooze flood"), Better, "the ooze flood that may engulf a monster in melee"),
        (Mutation("poor constitution"), Worse, "your poor constitution, through which a wound may weaken or slow you"),
        (Mutation("cold-blooded"), Worse, "being cold-blooded, through which cold may slow you"),
        (Mutation("rollpage"), Better, "the regeneration that rollpage gives after you roll"),
        (Mutation("Mark of the Celebrant"), Better, "the bloodrite of the Mark of the Celebrant"),
        (Token("Spirit"), Better, "guardian spirit, which takes part of each wound from your magic"),
        (Token("Glass"), Worse, "glass, through which a hit may leave you taking half as much damage again"),
        (Token("Light"), Neither, "your orb's light, in which both sides hit more often"),
        (Token("Mesmerism"), Better, "mesmerism, which may daze the monsters that hit you"),
        (Token("AutoDazzle"), Better, "AutoDazzle, which may blind a monster that misses you"),
        (Token("*Slow"), Worse, "*Slow, through which a wound may slow you"),
        (Token("*Corrode"), Worse, "*Corrode, through which a wound may corrode you"),
        (Source::God(God::Elyvilon, 0), Better, "Elyvilon's protection, which may turn aside a killing blow"),
        (Source::God(God::Zin, 0), Better, "Zin's protection, which may turn aside a killing blow"),
        (Source::God(God::ShiningOne, 0), Better, "the Shining One's halo, divine shield and protection from a killing blow"),
        (Source::God(God::Yredelemnul, 0), Better, "Yredelemnul's umbra, in which monsters miss more often"),
        (Source::God(God::Ru, 0), Better, "Ru's aura of power, and any sacrifice that shows as no mutation or skill"),
        (Source::God(God::Qazlal, 1), Better, "the clouds of Qazlal's storm"),
        (Source::God(God::Jiyva, 5), Better, "the slimes that Jiyva sends when you are badly hurt"),
        (Source::Status(Status::Petrifying), Better, "the third less damage that you take while petrifying"),
        (Source::Status(Status::Petrified), Better, "the half less damage that you take while petrified"),
        (Source::Status(Status::Constricted), Worse, "the damage of the constriction that holds you"),
        (Source::Status(Status::Revving), Better, "more than 2 of the AC of RevGuard while revving"),
    ]
};

#[rustfmt::skip]
const ATTACK: &[(Source, Leaning, &str)] = {
    use Leaning::{Better, Neither, Worse};
    use Source::{Mutation, Token};
    &[
        (Mutation("spiny"), Better, "your spines, which hurt a monster that attacks you"),
        (Mutation("passive freeze"), Better, "your passive freeze, which hurts a monster that hits you"),
        (Mutation("black mark"), Better, "the black mark, which may drain or weaken what you hit"),
        (Mutation("ignite blood"), Better, "the flames of ignite blood"),
        (Mutation("corrupting presence"), Better, "your corrupting presence, which may corrode what you hurt"),
        (Mutation("Mark of Execution"), Better, "the blades of the Mark of Execution"),
        (Mutation("augmentation"), Worse, "the slaying that augmentation loses as your HP fall"),
        (Token("Resonance"), Better, "resonance, which adds 1.5% to melee damage for each level of Forgecraft"),
        (Token("Infuse"), Better, "infusion, which spends magic for melee damage"),
        (Token("*Rage"), Neither, "*Rage, which may drive you berserk as you attack"),
        (Source::God(God::Dithmenos, 2), Better, "the shadow that Dithmenos sends to attack beside you"),
        (Source::God(God::Hepliaklqana, 1), Better, "the ancestor that fights beside you"),
        (Source::God(God::WuJian, 1), Better, "Wu Jian's martial attacks"),
        (Source::God(God::Beogh, 3), Better, "Beogh's apostles, who fight beside you"),
        (Source::God(God::Uskayaw, 3), Better, "the paralysis and pain bonds of Uskayaw's dance"),
        (Source::Status(Status::Confusion), Worse, "the attacks that go astray while you are confused"),
        (Source::Status(Status::Held), Worse, "the actions that it takes to get free while you are held"),
        (Source::Status(Status::InWater), Worse, "the attacks that you fumble in water, if you cannot swim"),
    ]
};

pub fn is_noted_as_uncounted(mutation: &str) -> bool {
    DEFENCE
        .iter()
        .chain(ATTACK)
        .any(|(source, ..)| matches!(source, Source::Mutation(name) if *name == mutation))
}

impl Sheet<'_> {
    fn has_source(&self, source: Source) -> bool {
        let character = self.character;
        match source {
            Source::Mutation(name) => match Mutation::named(name) {
                Some(mutation) => self.mutation(mutation) > 0,
                None => character.other_mutations.contains_key(name) || character.species.is_born_with(name),
            },
            Source::Token(token) => self.count_worn(token) > 0,
            Source::God(god, stars) => character.worship.grants(god, stars),
            Source::Status(Status::Revving) => {
                character.has(Status::Revving) && self.count_worn("RevGuard") > 0
            }
            Source::Status(status) => character.has(status),
        }
    }

    /// Each thing that this character has and that these numbers leave out.
    pub fn uncounted(&self, bearing: Bearing) -> Vec<Caveat> {
        let rows = if bearing == Bearing::Defence { DEFENCE } else { ATTACK };
        let held = rows.iter().filter(|(source, ..)| self.has_source(*source));
        let unrands = self.worn().filter_map(|item| item.unrand).map(|unrand| &unrand.left_out);
        let in_tables = unrands.chain([&self.character.form.left_out]).filter_map(|left_out| match bearing {
            Bearing::Defence => left_out.defence.as_deref(),
            Bearing::Attack => left_out.attack.as_deref(),
        });
        let in_tables = in_tables.map(|what| Caveat::NotCounted(Leaning::Better, what));
        let notes = held.map(|&(_, leaning, what)| Caveat::NotCounted(leaning, what)).chain(in_tables);
        notes.chain(self.waiting_statuses().filter(|_| bearing == Bearing::Defence)).collect()
    }

    /// What the character's own numbers leave out, beyond what is flagged on each item.
    pub fn caveats(&self) -> Vec<Caveat> {
        let character = self.character;
        let of_item = |(item, used): (&Rc<Item>, &Use)| match used {
            Use::DoesNotFit => Some(Caveat::DoesNotFit(item.text.clone())),
            Use::NoFreeSlot => Some(Caveat::NoFreeSlot(item.text.clone())),
            Use::Worn if item.unrand.is_some_and(|unrand| unrand.special) => {
                Some(Caveat::SpecialPowers(item.text.clone()))
            }
            Use::Worn | Use::Melded => None,
        };
        (character.equipment.iter().zip(&self.uses).filter_map(of_item))
            .chain(self.has_attribute_at_zero().then_some(Caveat::AttributeAtZero))
            .chain(character.statuses.iter().filter_map(|&status| self.bar_to(status)))
            .chain(self.uncounted(Bearing::Defence))
            .collect()
    }

    /// What is counted only under a status that the character does not have now.
    fn waiting_statuses(&self) -> impl Iterator<Item = Caveat> {
        let character = self.character;
        let guards = self.count_worn("RevGuard") > 0 && !character.has(Status::Revving);
        let waiting = [
            (self.parrying() > 0, Status::Parry, "The SH of parrying, after each of your attacks,"),
            (guards, Status::Revved, "The AC of RevGuard, after a few attacks,"),
            (self.swims_nimbly(), Status::InWater, "A nimble swimmer's EV"),
            (
                self.mutation(Mutation::SanguineArmour) > 0,
                Status::SanguineArmour,
                "The AC of sanguine armour",
            ),
        ];
        (waiting.into_iter())
            .filter(|&(applies, status, _)| applies && !character.has(status))
            .map(|(_, status, what)| Caveat::OnlyUnder { what, status: status.name() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dcss::release::RuleSet;

    #[test]
    fn every_mutation_is_one_that_the_game_has() {
        for (source, ..) in DEFENCE.iter().chain(ATTACK) {
            if let Source::Mutation(name) = *source {
                assert_eq!(Mutation::spelling(RuleSet::default().release(), name), Ok(name));
            }
        }
    }
}
