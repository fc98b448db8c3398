//! What a potion does to the player who drinks it: `potion.cc`.

use crate::{
    dcss::{
        actor::character::{Character, God, Mutation, Sheet, Status},
        caveat::{Caveat, Leaning},
        release::{Form, FormTrait, SpeciesTrait, UnrandTrait},
        terms::Holiness,
    },
    dice::Dist,
    names,
    refusal::{Result, refuse},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Potion {
    HealWounds,
    Curing,
    Might,
    Haste,
    BerserkRage,
    Resistance,
    Lignification,
    Brilliance,
    Enlightenment,
    Magic,
    Ambrosia,
    Cancellation,
}

#[rustfmt::skip]
const NAMES: [(Potion, &str); 12] = [
    (Potion::HealWounds, "heal wounds"), (Potion::Curing, "curing"), (Potion::Might, "might"),
    (Potion::Haste, "haste"), (Potion::BerserkRage, "berserk rage"), (Potion::Resistance, "resistance"),
    (Potion::Lignification, "lignification"), (Potion::Brilliance, "brilliance"),
    (Potion::Enlightenment, "enlightenment"), (Potion::Magic, "magic"), (Potion::Ambrosia, "ambrosia"),
    (Potion::Cancellation, "cancellation"),
];

const NOT_MODELLED: [&str; 5] = ["invisibility", "attraction", "mutation", "moonshine", "experience"];

#[rustfmt::skip]
const CANCELLED: [Status; 13] = {
    use Status as S;
    [
        S::Might, S::Haste, S::Agility, S::Resistance, S::Brilliance, S::Enlightened, S::EphemeralShield, S::Weak,
        S::Slow, S::Vertigo, S::Confusion, S::Petrifying, S::DiminishedSpells,
    ]
};

/// What comes of one drink.
pub struct Draught {
    pub character: Character,
    /// The maximum HP before the drink, and after each change of shape.
    maxima: [i32; 3],
    /// Neither stops at the maximum.
    pub healing: Dist,
    pub mean_mp: f64,
    /// How long it lasts.
    pub turns: Dist,
    /// The mean time that drinking takes.
    pub auts: f64,
}

impl Draught {
    pub fn max_hp(&self) -> i32 {
        self.maxima[2]
    }

    /// Current HP follow the maximum, before any healing: `calc_hp`.
    pub fn hp_from(&self, hp: i32) -> i32 {
        let [before, between, after] = self.maxima.map(i64::from);
        ((100 * i64::from(hp) * between / before * after / between / 100) as i32).max(1)
    }
}

fn max_hp(character: &Character) -> i32 {
    Sheet::of(character).max_hp()
}

/// A multiplier of the HP and MP that potions give.
fn potency(sheet: &Sheet) -> i32 {
    1 << (sheet.mutation(Mutation::DoublePotionHeal).min(1)
        + i32::from(sheet.wears(UnrandTrait::DoublesPotions)))
}

/// The halves of a roll of healing that this character gets.
fn healing_halves(sheet: &Sheet) -> i32 {
    let lost = sheet.mutation(Mutation::NoPotionHeal) + 2 * i32::from(sheet.wears(UnrandTrait::NoPotionHeal));
    potency(sheet) * (2 - lost).max(0)
}

fn is_cancellable(form: &Form) -> bool {
    form.talisman.is_none() && !form.has(FormTrait::Untransformed)
}

impl Potion {
    /// With or without "potion of".
    pub fn named(text: &str) -> Result<Self> {
        let text = names::fold(text);
        let name = text.strip_prefix("potion of ").unwrap_or(&text);
        if NOT_MODELLED.contains(&name) {
            refuse!("The potion of {name} is not modelled.");
        }
        Ok(names::find("potion", name, &NAMES, |(_, name)| name)?.0)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn heals(self) -> bool {
        matches!(self, Self::HealWounds | Self::Curing)
    }

    /// Why a fight that starts with it is not worked out.
    pub fn unfit_for_a_fight(self) -> Option<&'static str> {
        match self {
            Self::Ambrosia => Some("It confuses, and fighting while confused is not modelled."),
            Self::Magic => Some("A fight is taken to start with full MP."),
            _ => None,
        }
    }

    /// Haste speeds the drinks that follow it, and nothing can follow a rage.
    pub fn place_in_order(self) -> i32 {
        match self {
            Self::Cancellation => 0,
            Self::Haste => 1,
            Self::BerserkRage => 3,
            _ => 2,
        }
    }

    pub fn status(self) -> Option<Status> {
        Some(match self {
            Self::Might => Status::Might,
            Self::Haste => Status::Haste,
            Self::BerserkRage => Status::Berserk,
            Self::Resistance => Status::Resistance,
            Self::Brilliance => Status::Brilliance,
            Self::Enlightenment => Status::Enlightened,
            Self::Ambrosia => Status::Confusion,
            _ => return None,
        })
    }

    /// Why the game does not let this character drink it now: `cannot_drink_item_reason`.
    pub fn bar(self, sheet: &Sheet, is_hurt: bool) -> Option<&'static str> {
        let character @ Character { species, form, worship, .. } = sheet.character;
        let has = |mutation| sheet.mutation(mutation) > 0;
        let has_nothing_to_end = || {
            !CANCELLED.iter().any(|&status| character.has(status))
                && character.corrosion == 0
                && !is_cancellable(form)
        };
        Some(match self {
            _ if has(Mutation::NoPotions) => "This character cannot drink.",
            _ if form.holiness == Some(Holiness::Undead) => "Nothing can be drunk in this form.",
            _ if character.has(Status::Berserk) => "Nothing can be drunk while berserk.",
            _ if character.helpless_from().is_some() => "Nothing can be drunk while helpless.",
            Self::Curing if character.has(Status::Confusion) => return None,
            _ if self.heals() && healing_halves(sheet) == 0 => "Potions do not heal this character.",
            _ if self.heals() && !is_hurt => "There is nothing to heal at full HP.",
            Self::Haste | Self::BerserkRage if species.has(SpeciesTrait::Stasis) => "Stasis prevents it.",
            Self::Haste if worship.forbids_haste() => "Cheibriados prevents it.",
            Self::BerserkRage | Self::Lignification if species.is_undead() => {
                "It does nothing for the undead."
            }
            Self::Lignification if has(Mutation::NoForms) => "This character cannot change form.",
            Self::Lignification if form.has(FormTrait::Rooted) => "This character is a tree already.",
            Self::Brilliance if worship.god == Some(God::Trog) => "Trog forbids it.",
            Self::Brilliance if sheet.wears(UnrandTrait::Brilliant) => "This character is always brilliant.",
            Self::Magic if has(Mutation::HpCasting) => "This character has no MP.",
            Self::Cancellation if has_nothing_to_end() => "There is nothing to cancel.",
            _ => return None,
        })
    }

    fn turns(self, sheet: &Sheet) -> Dist {
        let turns = match self {
            Self::Might | Self::Resistance | Self::Brilliance => Dist::roll(40).shifted(35),
            Self::Haste => Dist::roll(15).shifted(26),
            Self::BerserkRage => Dist::roll(19).plus_roll(20).map(|sum| (20 + sum / 2) / 2),
            Self::Lignification => Dist::roll(30).plus_roll(15).shifted(15),
            Self::Enlightenment => return Dist::roll(40).shifted(25),
            Self::Ambrosia => Dist::roll(8).shifted(3),
            Self::HealWounds | Self::Curing | Self::Magic | Self::Cancellation => Dist::constant(0),
        };
        turns.map(|turns| turns << sheet.mutation(Mutation::EfficientMetabolism).min(1))
    }

    fn changed(self, before: &Character) -> Character {
        let (mut after, release) = (before.clone(), before.release);
        let ended: &[Status] = match self {
            Self::Curing => &[Status::Confusion],
            Self::BerserkRage => &[Status::Finesse],
            Self::Cancellation => &CANCELLED,
            _ => &[],
        };
        let holds = |status: &Status| {
            before.has(*status) && !ended.contains(status) || self.status() == Some(*status)
        };
        after.statuses = Status::all().filter(holds).collect();
        if self == Self::Lignification {
            after.form =
                release.forms().iter().find(|form| form.has(FormTrait::Rooted)).unwrap_or(before.form);
        } else if self == Self::Cancellation {
            after.corrosion = 0;
            after.form = if is_cancellable(before.form) { release.own_body() } else { before.form };
        }
        after
    }

    /// For a potion that has no `bar`.
    pub fn drunk_by(self, sheet: &Sheet) -> Draught {
        let (before, turns) = (sheet.character, self.turns(sheet));
        let (large, sip) =
            (Dist::roll(28).plus_roll(29).plus_roll(29).map(|sum| 10 + sum / 3), Dist::uniform(3..=5));
        let healed = |roll: &Dist| roll.scaled(healing_halves(sheet), 2);
        let (healing, mp) = match self {
            Self::HealWounds => (healed(&large), 0.0),
            Self::Curing => (healed(&Dist::uniform(5..=11)), 0.0),
            Self::Ambrosia => (turns.and_then(|turns| healed(&sip).times(turns)), turns.mean() * sip.mean()),
            Self::Magic => (Dist::constant(0), large.mean()),
            _ => (Dist::constant(0), 0.0),
        };
        let character = self.changed(before);
        let between = if self == Self::Lignification { before.release.own_body() } else { before.form };
        Draught {
            maxima: [before, &Character { form: between, ..before.clone() }, &character].map(max_hp),
            mean_mp: if sheet.mutation(Mutation::HpCasting) > 0 {
                0.0
            } else {
                mp * f64::from(potency(sheet))
            },
            auts: sheet.pace_auts().mean(),
            character,
            healing,
            turns,
        }
    }

    /// What else this drink does for this character.
    pub fn caveats(self, sheet: &Sheet) -> Vec<Caveat> {
        use Leaning::{Better, Neither, Worse};
        let Character { species, other_mutations, worship, .. } = sheet.character;
        let has = |name| other_mutations.contains_key(name) || species.is_born_with(name);
        let restores = self.heals() || matches!(self, Self::Magic | Self::Ambrosia);
        let (rages, roots) = (self == Self::BerserkRage, self == Self::Lignification);
        let left_out = [
            (self == Self::Ambrosia, Worse, "fighting while confused"),
            (roots, Worse, "that a tree cannot move or teleport"),
            (self == Self::Enlightenment, Better, "the flight that enlightenment gives"),
            (rages, Worse, "the 21 to 54 slow turns that follow a rage, and the wait before the next"),
            (restores && has("drunken brawling"), Better, "your free attack on all beside you as you drink"),
            (sheet.count_worn("Chemistry") > 0, Better, "the 5 to 9 MP that chemistry gives with each drink"),
            (has("potion fungus"), Neither, "your mutation potion fungus"),
            (has("renounce potions"), Worse, "that you have renounced potions"),
            (roots && worship.god == Some(God::Zin), Worse, "Zin's disapproval"),
            (rages && worship.forbids_haste(), Worse, "what Cheibriados makes of a rage"),
        ];
        Caveat::those(left_out.map(|(applies, leaning, what)| (applies, Caveat::NotCounted(leaning, what))))
    }
}
