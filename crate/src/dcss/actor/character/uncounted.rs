//! What a character has that bears on its numbers and that no formula here counts.

use super::{God, Mutation, Sheet, Status};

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
const DEFENCE: &[(Source, &str)] = {
    use Source::{Mutation, Token};
    &[
        (Mutation("magic shield"), "your magic shield, which takes part of each wound from your magic"),
        (Mutation("trickster"), "the further AC that a trickster gains from hexing"),
        (Mutation("tendrils"), "your tendrils, which may disarm a monster that hits you"),
        (Mutation("slime shroud"), "your slime shroud, which may turn a hit aside"),
        (Mutation("foul shadow"), "your foul shadow, which burns attackers and makes them miss"),
        (Mutation("foul stench"), "your foul stench, which sickens attackers"),
        (Mutation("demonic guardian"), "the demonic guardian that comes when you are hurt"),
        (Mutation("powered by pain"), "the might, agility and magic of being powered by pain"),
        (Mutation("powered by death"), "the regeneration of being powered by death"),
        (Mutation("spiteful blood"), "your spiteful blood, which fights for you when you are hurt"),
        (Mutation("time-warped blood"), "your time-warped blood, which hastes your allies when you are hurt"),
        (Mutation("ooze flood"), "the ooze flood that may engulf a monster in melee"),
        (Mutation("poor constitution"), "your poor constitution, through which a wound may weaken or slow you"),
        (Mutation("cold-blooded"), "being cold-blooded, through which cold may slow you"),
        (Mutation("rollpage"), "the regeneration that rollpage gives after you roll"),
        (Mutation("Mark of the Celebrant"), "the bloodrite of the Mark of the Celebrant"),
        (Token("Spirit"), "guardian spirit, which takes part of each wound from your magic"),
        (Token("Glass"), "glass, through which a hit may leave you taking half as much damage again"),
        (Token("Light"), "your orb's light, in which both sides hit more often"),
        (Token("Mesmerism"), "mesmerism, which may daze the monsters that hit you"),
        (Token("AutoDazzle"), "AutoDazzle, which may blind a monster that misses you"),
        (Token("*Slow"), "*Slow, through which a wound may slow you"),
        (Token("*Corrode"), "*Corrode, through which a wound may corrode you"),
        (Source::God(God::Elyvilon, 0), "Elyvilon's protection, which may turn aside a killing blow"),
        (Source::God(God::Zin, 0), "Zin's protection, which may turn aside a killing blow"),
        (Source::God(God::ShiningOne, 0), "the Shining One's halo, divine shield and protection from a killing blow"),
        (Source::God(God::Yredelemnul, 0), "Yredelemnul's umbra, in which monsters miss more often"),
        (Source::God(God::Ru, 0), "Ru's aura of power, and any sacrifice that shows as no mutation or skill"),
        (Source::God(God::Qazlal, 1), "the clouds of Qazlal's storm"),
        (Source::God(God::Jiyva, 5), "the slimes that Jiyva sends when you are badly hurt"),
        (Source::Status(Status::Petrifying), "the third less damage that you take while petrifying"),
        (Source::Status(Status::Petrified), "the half less damage that you take while petrified"),
        (Source::Status(Status::Constricted), "the damage of the constriction that holds you"),
        (Source::Status(Status::Revving), "more than 2 of the AC of RevGuard while revving"),
    ]
};

#[rustfmt::skip]
const ATTACK: &[(Source, &str)] = {
    use Source::{Mutation, Token};
    &[
        (Mutation("spiny"), "your spines, which hurt a monster that attacks you"),
        (Mutation("passive freeze"), "your passive freeze, which hurts a monster that hits you"),
        (Mutation("black mark"), "the black mark, which may drain or weaken what you hit"),
        (Mutation("ignite blood"), "the flames of ignite blood"),
        (Mutation("corrupting presence"), "your corrupting presence, which may corrode what you hurt"),
        (Mutation("Mark of Execution"), "the blades of the Mark of Execution"),
        (Mutation("augmentation"), "the slaying that augmentation loses as your HP fall"),
        (Token("Resonance"), "resonance, which adds 1.5% to melee damage for each level of Forgecraft"),
        (Token("Infuse"), "infusion, which spends magic for melee damage"),
        (Token("*Rage"), "*Rage, which may drive you berserk as you attack"),
        (Source::God(God::Dithmenos, 2), "the shadow that Dithmenos sends to attack beside you"),
        (Source::God(God::Hepliaklqana, 1), "the ancestor that fights beside you"),
        (Source::God(God::WuJian, 1), "Wu Jian's martial attacks"),
        (Source::God(God::Beogh, 3), "Beogh's apostles, who fight beside you"),
        (Source::God(God::Uskayaw, 3), "the paralysis and pain bonds of Uskayaw's dance"),
        (Source::Status(Status::Confusion), "the attacks that go astray while you are confused"),
        (Source::Status(Status::Held), "the actions that it takes to get free while you are held"),
        (Source::Status(Status::InWater), "the attacks that you fumble in water, if you cannot swim"),
    ]
};

pub fn is_noted_as_uncounted(mutation: &str) -> bool {
    DEFENCE
        .iter()
        .chain(ATTACK)
        .any(|(source, _)| matches!(source, Source::Mutation(name) if *name == mutation))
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

    /// A sentence for each thing that this character has and that these numbers leave out.
    pub fn uncounted(&self, bearing: Bearing) -> Vec<String> {
        let rows = if bearing == Bearing::Defence { DEFENCE } else { ATTACK };
        let held = rows.iter().filter(|(source, _)| self.has_source(*source));
        let unrands = self.worn().filter_map(|item| item.unrand).map(|unrand| &unrand.left_out);
        let in_tables = unrands.chain([&self.character.form.left_out]).filter_map(|left_out| match bearing {
            Bearing::Defence => left_out.defence.as_deref(),
            Bearing::Attack => left_out.attack.as_deref(),
        });
        let notes = held.map(|(_, what)| *what).chain(in_tables).map(|what| format!("Not counted: {what}."));
        notes.chain(self.waiting_statuses().filter(|_| bearing == Bearing::Defence)).collect()
    }

    /// What is counted only under a status that the character does not have now.
    fn waiting_statuses(&self) -> impl Iterator<Item = String> {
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
            .map(|(_, status, what)| format!("{what} is counted only with the status \"{}\".", status.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dcss::release::RuleSet;

    #[test]
    fn every_mutation_is_one_that_the_game_has() {
        for (source, _) in DEFENCE.iter().chain(ATTACK) {
            if let Source::Mutation(name) = *source {
                assert_eq!(Mutation::spelling(RuleSet::default().release(), name), Ok(name));
            }
        }
    }
}
