//! The mutations that bear on our numbers.

use std::{
    ops::{Index, IndexMut},
    sync::LazyLock,
};

use crate::{
    dcss::{
        release::{Form, FormTrait, Release, Species},
        terms::Properties,
    },
    names,
    refusal::Result,
};

/// Which changes of form switch a mutation off.
const NEVER: [bool; 2] = [false, false];
const ANATOMY: [bool; 2] = [true, false];
const SUBSTANCE: [bool; 2] = [false, true];
const EITHER: [bool; 2] = [true, true];

/// Each row: the variant, its name, what switches it off, and what it gives once, at each level, and at level 3.
macro_rules! mutations {
    ($($variant:ident $name:literal $off:ident $once:literal $each:literal $third:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Mutation { $($variant),* }

        const ROWS: &[(Mutation, &str, [bool; 2], [&str; 3])] = &[$((Mutation::$variant, $name, $off, [$once, $each, $third])),*];
    };
}

mutations! {
    Strong "strong" NEVER "" "Str+4 Int-1 Dex-1" "";
    Clever "clever" NEVER "" "Int+4 Str-1 Dex-1" "";
    Agile "agile" NEVER "" "Dex+4 Str-1 Int-1" "";
    Weak "weak" NEVER "" "Str-3" "";
    Dopey "dopey" NEVER "" "Int-3" "";
    Clumsy "clumsy" NEVER "" "Dex-3" "";
    ThinSkeleton "thin skeletal structure" NEVER "" "Dex+2" "";
    BigBrain "big brain" NEVER "" "Int+2" "Wiz";
    ToughSkin "tough skin" EITHER "" "AC+1" "";
    ShaggyFur "shaggy fur" ANATOMY "" "AC+1" "rC+";
    GelatinousBody "gelatinous body" SUBSTANCE "" "AC+1 EV+1" "";
    IridescentScales "iridescent scales" EITHER "" "AC+2" "";
    SharpScales "sharp scales" EITHER "" "AC+1 Slay+1" "";
    RuggedScales "rugged brown scales" EITHER "HP%+1" "AC+1 HP%+2" "";
    IcyScales "icy blue scales" EITHER "AC+1" "AC+1" "rC+";
    MoltenScales "molten scales" EITHER "AC+1" "AC+1" "rF+";
    SlimyScales "slimy green scales" EITHER "AC+1" "AC+1" "rPois";
    MetallicScales "thin metallic scales" EITHER "AC+1" "AC+1" "rElec";
    YellowScales "yellow scales" EITHER "AC+1" "AC+1" "rCorr";
    IronFusedScales "iron-fused scales" EITHER "" "AC+5" "";
    Icemail "icemail" NEVER "" "AC+4" "";
    ReducedAc "reduced AC" NEVER "" "AC-5" "";
    StoneBody "stone body" SUBSTANCE "" "" "";
    DeformedBody "deformed body" ANATOMY "" "" "";
    Pseudopods "pseudopods" ANATOMY "" "" "";
    SanguineArmour "sanguine armour" NEVER "" "" "";
    RepulsionField "repulsion field" NEVER "EV+1" "EV+1" "RMsl";
    EvasiveFlight "evasive flight" NEVER "" "EV+4" "";
    ReducedEv "reduced EV" NEVER "" "EV-5" "";
    ProteanGrace "protean grace" NEVER "" "" "";
    SturdyFrame "sturdy frame" NEVER "" "" "";
    Acrobatic "acrobatic" NEVER "" "Acrobat" "";
    BonePlates "large bone plates" EITHER "SH+2" "SH+2" "";
    CondensationShield "condensation shield" NEVER "" "SH+4" "";
    EphemeralShield "ephemeral shield" NEVER "" "" "";
    Reckless "reckless" NEVER "" "" "";
    Robust "robust" NEVER "" "HP%+10" "";
    Frail "frail" NEVER "" "HP%-10" "";
    ExtraVitality "extra vitality" NEVER "" "" "";
    FireResistance "fire resistance" SUBSTANCE "" "rF+" "";
    HeatVulnerability "heat vulnerability" SUBSTANCE "" "rF-" "";
    ColdResistance "cold resistance" SUBSTANCE "" "rC+" "";
    ColdVulnerability "cold vulnerability" SUBSTANCE "" "rC-" "";
    TemperatureSensitive "temperature sensitive" NEVER "" "rF- rC-" "";
    NegResistance "negative energy resistance" SUBSTANCE "" "rN+" "";
    PoisonResistance "poison resistance" SUBSTANCE "" "rPois" "";
    ElecResistance "electricity resistance" SUBSTANCE "" "rElec" "";
    ElecVulnerability "electricity vulnerability" SUBSTANCE "" "rElec-" "";
    AcidResistance "acid resistance" SUBSTANCE "" "rCorr" "";
    StrongWilled "strong-willed" NEVER "" "Will+" "";
    DemonicWillpower "demonic willpower" NEVER "" "Will+" "";
    WeakWilled "weak-willed" NEVER "" "Will-" "";
    WildMagic "wild magic" NEVER "" "Fail%+4" "";
    DisruptedMagic "disrupted magic" NEVER "" "Fail%+4" "";
    SubduedMagic "subdued magic" NEVER "" "Fail%-2" "";
    HighMp "high MP" NEVER "" "" "";
    LowMp "low MP" NEVER "" "" "";
    MagicRegeneration "magic regeneration" NEVER "" "" "";
    HpCasting "HP casting" NEVER "" "" "";
    EfficientMagic "efficient magic" NEVER "" "" "";
    InTouchWithDeath "in touch with death" NEVER "" "Necro" "";
    Bedevilling "bedevilling" NEVER "" "Hexes" "";
    Nightstalker "nightstalker" NEVER "" "" "";
    Daystalker "+LOS" NEVER "" "" "";
    RunicMagic "runic magic" NEVER "" "" "";
    SeeInvisible "see invisible" NEVER "SInv" "" "";
    Horns "horns" ANATOMY "" "" "";
    Antennae "antennae" ANATOMY "" "" "SInv";
    Beak "beak" ANATOMY "" "" "";
    Claws "claws" ANATOMY "" "" "";
    Fangs "fangs" ANATOMY "" "" "";
    DemonicTouch "demonic touch" ANATOMY "" "" "";
    Hooves "hooves" ANATOMY "" "" "";
    Talons "talons" ANATOMY "" "" "";
    Stinger "stinger" ANATOMY "" "" "";
    ArmouredTail "armoured tail" ANATOMY "" "" "";
    WeaknessStinger "weakness stinger" ANATOMY "" "" "";
    AntimagicBite "antimagic bite" ANATOMY "" "" "";
    AcidicBite "acidic bite" ANATOMY "" "" "";
    TentacleSpike "tentacle spike" ANATOMY "" "" "";
    Tentacles "tentacles" ANATOMY "" "" "";
    NagaTail "naga tail" ANATOMY "" "" "";
    RetaliatoryHeadbutt "retaliatory headbutt" ANATOMY "" "" "";
    Eyeballs "eyeballs" ANATOMY "" "" "SInv";
    MissingHand "missing a hand" NEVER "" "" "";
    MissingEye "missing an eye" NEVER "" "" "";
    Augmentation "augmentation" NEVER "" "Slay+3" "";
    TranslucentSkin "translucent skin" SUBSTANCE "" "" "";
    Speed "speed" NEVER "" "" "";
    Slowness "slowness" NEVER "" "" "";
    FrogLegs "frog-like legs" ANATOMY "" "" "";
    NimbleSwimmer "nimble swimmer" ANATOMY "" "" "";
    Meek "meek" NEVER "Slay-1" "Slay-2" "";
    Clarity "clarity" NEVER "Clar" "" "";
    Formless "formless" NEVER "" "" "";
    Spiny "spiny" ANATOMY "" "" "";
    TormentResistance "torment resistance" NEVER "" "" "";
    Regeneration "regeneration" NEVER "" "Regen+" "";
    InhibitedRegeneration "inhibited regeneration" NEVER "" "" "";
    NoPotions "no potions" NEVER "" "" "";
    NoPotionHeal "no potion heal" NEVER "" "" "";
    DoublePotionHeal "double potion healing" NEVER "" "" "";
    EfficientMetabolism "efficient metabolism" NEVER "" "" "";
    NoForms "no forms" NEVER "" "" "";
    ArtefactEnchanting "artefact enchanting" NEVER "" "" "";
    InnateCaster "innate caster" NEVER "" "" "";
}

static EFFECTS: LazyLock<Vec<[Properties; 3]>> =
    LazyLock::new(|| ROWS.iter().map(|row| row.3.map(Properties::of)).collect());

impl Mutation {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|row| row.0)
    }

    /// The game's own spelling of any of its mutations, whether or not a formula reads it.
    pub fn spelling(release: &Release, name: &str) -> Result<&'static str> {
        let others = release.other_mutations();
        names::find("mutation", name, ROWS.iter().map(|row| row.1).chain(others), |name| name)
    }

    pub fn named(spelling: &str) -> Option<Self> {
        Self::all().find(|mutation| mutation.name() == spelling)
    }

    pub fn name(self) -> &'static str {
        ROWS[self as usize].1
    }

    pub fn is_off_in(self, form: &Form) -> bool {
        let [anatomy, substance] = ROWS[self as usize].2;
        anatomy && form.has(FormTrait::ChangesAnatomy) || substance && form.has(FormTrait::ChangesSubstance)
    }

    /// At a level from 1.
    pub fn properties(self, level: i32) -> Properties {
        let [mut total, each, third] = EFFECTS[self as usize];
        total += each.times(level);
        total += third.times(i32::from(level >= 3));
        total
    }
}

/// A level for each mutation.
#[derive(Clone, PartialEq, Eq)]
pub struct Mutations([i32; ROWS.len()]);

impl Mutations {
    pub fn innate(species: &Species, xl: i32) -> Self {
        let mut innate = Self::default();
        for gain in species.gains.iter().filter(|gain| gain.xl <= xl) {
            if let Some(mutation) = Mutation::named(&gain.mutation) {
                innate[mutation] += gain.levels;
            }
        }
        innate
    }
}

impl Default for Mutations {
    fn default() -> Self {
        Self([0; ROWS.len()])
    }
}

impl Index<Mutation> for Mutations {
    type Output = i32;

    fn index(&self, mutation: Mutation) -> &i32 {
        &self.0[mutation as usize]
    }
}

impl IndexMut<Mutation> for Mutations {
    fn index_mut(&mut self, mutation: Mutation) -> &mut i32 {
        &mut self.0[mutation as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dcss::release::RuleSet;

    #[test]
    fn the_importer_spells_each_mutation_as_we_do() {
        let release = RuleSet::default().release();
        for species in release.all_species() {
            for name in species.gains.iter().map(|gain| &gain.mutation).chain(&species.kept_as_dragon) {
                assert_eq!(Mutation::spelling(release, name), Ok(name.as_str()));
            }
        }
    }
}
