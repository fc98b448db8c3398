//! What passes: potions, spells, and what monsters have done.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Character, Sheet};
use crate::dcss::{
    caveat::Caveat,
    release::{Hardships, SpeciesTrait},
    terms::Holiness,
};

/// Each row: the variant, its name, and its words in a dump's `@:` line where they are not its name.
macro_rules! statuses {
    ($($variant:ident $name:literal $($printed:literal)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
        pub enum Status { $(#[serde(rename = $name $(, alias = $printed)?)] $variant),* }

        const ROWS: &[(Status, &[&str])] = &[$((Status::$variant, &[$name $(, $printed)?])),*];
    };
}

statuses! {
    Might "might" "mighty";
    Haste "haste" "hasted";
    Berserk "berserk" "berserking";
    Heroism "heroism" "heroic";
    Finesse "finesse" "finesse-ful";
    Brilliance "brilliance" "brilliant";
    Agility "agility" "agile";
    Resistance "resistance" "resistant";
    Acrobat "acrobat" "acrobatic";
    ProtectionAura "protection aura" "under a protective aura";
    FieryArmour "fiery armour" "fiery-armoured";
    SanguineArmour "sanguine armour" "sanguine armoured";
    IcemailDepleted "icemail depleted";
    EphemeralShield "ephemeral shield" "ephemerally shielded";
    QazlalAc "qazlal ac" "protected from physical damage";
    QazlalFire "qazlal fire" "protected from fire";
    QazlalCold "qazlal cold" "protected from cold";
    QazlalElec "qazlal elec" "protected from electricity";
    Enlightened "enlightened";
    TrogsHand "trog's hand" "strong-willed";
    Vitalised "vitalised";
    Parry "parry";
    Revving "revving";
    Revved "revved";
    Swift "swift";
    InWater "in water";
    Weak "weak" "weakened";
    Slow "slow" "slowed";
    Unswift "unswift";
    Frozen "frozen";
    Sick "sick";
    Fragile "fragile";
    WeakWilled "weak-willed";
    FireVulnerable "fire vulnerable";
    PoisonVulnerable "poison vulnerable";
    DiminishedSpells "diminished spells";
    Vertigo "vertigo" "vertiginous";
    Constricted "constricted";
    Held "held";
    Petrifying "petrifying";
    Petrified "petrified";
    Paralysis "paralysis" "paralysed";
    Sleep "sleep" "sleeping";
    Confusion "confusion" "confused";
}

impl Status {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        ROWS[self as usize].1[0]
    }

    pub fn printed_as(words: &str) -> Option<Self> {
        ROWS.iter().find(|(_, names)| names.last() == Some(&words)).map(|row| row.0)
    }
}

impl Character {
    pub fn has(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }

    /// As it is once all that passes has passed.
    pub fn rested(&self) -> Self {
        Self { statuses: Vec::new(), corrosion: 0, trickster_ac: 0, ..self.clone() }
    }

    /// What `hp` become as its statuses change to these. Berserk scales them along with the maximum.
    pub fn hp_under(&self, statuses: Vec<Status>, hp: i32) -> i32 {
        let most = |character: &Self| i64::from(Sheet::of(character).max_hp());
        ((i64::from(hp) * most(&Self { statuses, ..self.clone() }) / most(self)) as i32).max(1)
    }

    /// As `rested`, and out of any form that no talisman keeps up.
    pub fn recovered(&self) -> Self {
        let form = if self.form.talisman.is_some() { self.form } else { self.release.own_body() };
        Self { form, ..self.rested() }
    }

    /// What `recovered` takes away, by name.
    pub fn passing(&self) -> Vec<String> {
        let amounts = [("corroded", self.corrosion), ("trickster", self.trickster_ac)];
        let amounts = amounts.into_iter().filter(|(_, amount)| *amount > 0).map(|(name, _)| name);
        let form = (self.recovered().form.name != self.form.name)
            .then(|| format!("{} form", self.form.name.replace('_', " ")));
        self.statuses
            .iter()
            .map(|status| status.name())
            .chain(amounts)
            .map(str::to_owned)
            .chain(form)
            .collect()
    }

    /// In a place with these hardships. A dump that was written there already shows them.
    pub fn under(mut self, hardships: Hardships) -> Self {
        self.corrosion = self.corrosion.max(hardships.corrosion);
        if hardships.halves_will && !self.has(Status::WeakWilled) {
            self.statuses.push(Status::WeakWilled);
        }
        self
    }

    /// The status that leaves it unable to act at all.
    pub fn helpless_from(&self) -> Option<Status> {
        [Status::Paralysis, Status::Petrified, Status::Sleep].into_iter().find(|&status| self.has(status))
    }

    /// Whether it cannot block: `actor::incapacitated`.
    pub fn is_incapacitated(&self) -> bool {
        self.helpless_from().is_some() || self.has(Status::Confusion) || self.has(Status::Held)
    }
}

impl Sheet<'_> {
    /// Why this character can never have the status.
    pub fn bar_to(&self, status: Status) -> Option<Caveat> {
        let character = self.character;
        let why = match status {
            Status::Haste | Status::Berserk | Status::Slow | Status::Paralysis
                if character.species.has(SpeciesTrait::Stasis) =>
            {
                "a Formicid has stasis"
            }
            Status::Berserk if self.holiness() == Holiness::Undead => "the undead have no blood to rage with",
            Status::Haste if character.worship.forbids_haste() => "Cheibriados prevents it",
            _ => return None,
        };
        Some(Caveat::Barred { status: status.name(), why })
    }
}
