//! What bears on a number and is not counted. On the wire a caveat is its sentence.

use std::{borrow::Cow, fmt};

use serde::{Serialize, Serializer};

use crate::{
    dcss::terms::Hazard,
    names::{self, list},
    refusal::Result,
};

/// How the real fight differs from the numbers, for the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaning {
    Worse,
    Better,
    /// It can go either way, or it only says how something is counted.
    Neither,
}

/// What is left out of some of a monster's spells. Those up to `Rages` can double its damage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Summons,
    Damage,
    Burning,
    Repeats,
    Clouds,
    Bounces,
    Rages,
    Strengthens,
    Hexes,
    Effects,
    NeedsCompany,
    Other,
}

#[derive(Clone, PartialEq)]
pub enum Caveat {
    // The monster.
    MeleeOnly { others: Vec<&'static str> },
    NoMelee { others: Vec<&'static str> },
    LastingEffects(Vec<&'static str>),
    Spells(Omission, Vec<&'static str>),
    OtherHarm(Vec<&'static str>),
    BookOfVariant(&'static str),
    MayShoot { percent: i32, item: &'static str },
    OneHead,
    Batty,
    Wanders,
    DiesOnHit,
    UnlikelyBase,
    ActsInBursts,
    Merges,
    GainsHpWithHeads,

    // The place.
    PlaceAverage { casters_percent: i32, lasting_percent: i32 },
    PlaceAssault { grave_percent: i32 },
    PlaceThreats,
    CensusThreats,
    PlaceLoners,
    Unrated { percent: i32 },
    Corrosion { amount: i32, counted: bool },
    HalvedWill { counted: bool },
    Hazard(Hazard),

    // The defence, and Gozag's aura.
    NoShields,
    FreshBlocks,
    OldAura,
    NeverDistracted,
    AuraKeepsStrength,
    SteadyActions,
    EvenKills,
    PostsTimer,

    // The character.
    NotCounted(Leaning, &'static str),
    OnlyUnder { what: &'static str, status: &'static str },
    StandIn { retired: String, species: &'static str },
    DoesNotFit(String),
    NoFreeSlot(String),
    SpecialPowers(String),
    AttributeAtZero,
    Barred { status: &'static str, why: &'static str },
    NoCasting,
    GearRegeneration,

    // Its attack.
    Distortion,
    Draining,
    Brand(&'static str),
    FormAttacks,
    ShootsAdjacent,
    Revved,
    Halo,
    Unseen,
    Umbra,
    HurtsToHit,
    HeadsIgnored,

    // Its spells.
    CannotCast(String),
    NoSpellFigures(&'static str),
    Unaffected,
    CastFrom(i32),
    InOwnBlast,
    HealsFast,

    // The duel.
    HeadsSealed,
    HeadsRegrow,
    OutlastsAid { aid: &'static str, turns: i32 },
    BerserkEnds,
    FreshShield,
    NeverEnds,
    AllButNeverEnds,
    Unsettled,
    LengthUnknown,

    // The group.
    Of(String, Box<Caveat>),
    GroupEstimate,
    GroupNeverEnds,
    AlliesHelp,
    KeepsFile,
    HeadsBound,
    MovesOddly,
    HexesRough,
    MergesInFile,
    OneSpellOneFoe,
    NeedsRoom(&'static str),
    HeadsAfterSpells,
    FirstEight,
    WalledIn,

    // A floor's fights.
    RanksPlaces { in_corridor: bool, distance: i32 },
    SpellsUncounted(Vec<&'static str>),
    UnratedFights { percent: i32 },
    GraveFights { percent: i32 },
    CrowdedVaults { percent: i32 },

    // Advice.
    OneMonsterDominates { name: String, is_most: bool },
    RoughHeads(String),
    FloorFights(usize),
    AllAtOnce,
    TrainsAll,
    TrainsAllMagic,
    ScoredWith(Vec<&'static str>),
    ScoredByPower { spells: Vec<&'static str>, is_main: bool },
    BeyondSpells { monsters: Vec<String>, turns: i32 },
    OtherWeaponInHand,
    ItemEffects { item: String, effects: Vec<String> },
    KeptOn(Vec<String>),
    ShunnedAsHarmful(Vec<String>),
    ShunnedAsSpecial(Vec<String>),
    SearchCutShort,

    // A death.
    NoKiller,
    OnlyTheLastBlow,
    UnknownKiller(String),
}

impl Caveat {
    /// Those whose conditions hold.
    pub fn those(candidates: impl IntoIterator<Item = (bool, Self)>) -> Vec<Self> {
        candidates.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
    }

    /// Joins those that leave out the same thing, and puts the grave ones first.
    pub fn gathered(caveats: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut gathered: Vec<Self> = Vec::new();
        for caveat in caveats {
            match (gathered.iter_mut().find(|known| known.rank() == caveat.rank()), caveat) {
                (Some(Self::Spells(_, names)), Self::Spells(_, more))
                | (Some(Self::LastingEffects(names)), Self::LastingEffects(more)) => {
                    extend_unique(names, more);
                }
                (_, caveat) => {
                    let place = gathered.partition_point(|known| known.rank() <= caveat.rank());
                    gathered.insert(place, caveat);
                }
            }
        }
        gathered
    }

    fn rank(&self) -> (i32, Option<Omission>) {
        match self {
            Self::MeleeOnly { .. } | Self::NoMelee { .. } | Self::OtherHarm(_) | Self::MergesInFile => {
                (0, None)
            }
            Self::Spells(omission, _) => (1, Some(*omission)),
            Self::LastingEffects(_) => (2, None),
            Self::Of(_, caveat) => caveat.rank(),
            _ => (3, None),
        }
    }

    /// Whether what it leaves out can double the damage, so that the number alone is no verdict.
    pub fn is_grave(&self) -> bool {
        self.rank() <= (1, Some(Omission::Rages))
    }

    pub fn grave_among(caveats: &[Self]) -> Vec<Self> {
        caveats.iter().filter(|caveat| caveat.is_grave()).cloned().collect()
    }

    /// What a grave one leaves out, in a word or two each.
    pub fn grave_subjects(&self) -> Vec<&'static str> {
        match self {
            Self::Of(_, caveat) => caveat.grave_subjects(),
            Self::MergesInFile => vec!["merging"],
            Self::Spells(Omission::Summons, _) => vec!["summons"],
            Self::Spells(Omission::Burning, _) => vec!["burning"],
            Self::Spells(Omission::Repeats, _) => vec!["repeated strikes"],
            Self::Spells(Omission::Clouds, _) => vec!["clouds"],
            Self::Spells(Omission::Bounces, _) => vec!["bounces"],
            Self::Spells(_, names)
            | Self::OtherHarm(names)
            | Self::MeleeOnly { others: names }
            | Self::NoMelee { others: names } => names.clone(),
            _ => Vec::new(),
        }
    }

    /// Without repeats.
    pub fn distinct(caveats: Vec<Self>) -> Vec<Self> {
        let mut distinct = Vec::new();
        extend_unique(&mut distinct, caveats);
        distinct
    }

    /// Without the effects that turn out to be counted. There is none if they were all that it named.
    pub fn apart_from(mut self, counted: &[&str]) -> Option<Self> {
        if let Self::Spells(Omission::Hexes, effects) | Self::LastingEffects(effects) = &mut self {
            effects.retain(|effect| !counted.contains(effect));
            if effects.is_empty() {
                return None;
            }
        }
        Some(self)
    }

    /// In a group, it names the monster that it is about.
    pub fn of(self, monster: &str, is_in_group: bool) -> Self {
        if is_in_group { Self::Of(monster.to_owned(), Box::new(self)) } else { self }
    }

    pub fn leaning(&self) -> Leaning {
        self.told().0
    }

    #[expect(clippy::too_many_lines, reason = "it is a table, of a line for each caveat")]
    #[rustfmt::skip]
    fn told(&self) -> (Leaning, Cow<'static, str>) {
        use Leaning::{Better, Neither, Worse};
        let fixed = |leaning, text: &'static str| (leaning, Cow::Borrowed(text));
        let made = |leaning, text: String| (leaning, Cow::Owned(text));
        match self {
            Self::MeleeOnly { others } => made(Worse, format!("Melee only, so the real danger is greater. Not counted: its {}.", list(others))),
            Self::NoMelee { others } if others.is_empty() => fixed(Worse, "It has no melee attack, and nothing else that it may do is counted."),
            Self::NoMelee { others } => made(Worse, format!("It has no melee attack. All its danger is in its {}, which Hitdice does not count.", list(others))),
            Self::LastingEffects(effects) => made(Worse, format!("Its hits can do worse than these numbers. Not counted: {}.", list(effects))),
            Self::Spells(omission, names) => made(if *omission == Omission::Other { Neither } else { Worse }, omission.told(&list(names))),
            Self::OtherHarm(others) => made(Worse, format!("The real danger is greater. Not counted: its {}.", list(others))),
            Self::BookOfVariant(variant) => made(Neither, format!("Its spells depend on its colour. These are those of the {variant} one.")),
            Self::MayShoot { percent, item } => made(Worse, format!("This one has nothing to shoot or throw. {percent}% of them do, most often a {item}.")),
            Self::OneHead => fixed(Worse, "The 2015 post counts one head; a real hydra bites with each of 4 to 8."),
            Self::Batty => fixed(Better, "It wanders off after each blow, so it really deals much less per turn."),
            Self::Wanders => fixed(Better, "It wanders at random, so it really deals less per turn."),
            Self::DiesOnHit => fixed(Better, "It dies of its first hit."),
            Self::UnlikelyBase => fixed(Neither, "The game seldom or never raises this base, so these figures are only what its rule for the undead would give."),
            Self::ActsInBursts => fixed(Better, "It acts in bursts. Damage per turn counts its pauses; the chances to die and to win suppose that it never pauses."),
            Self::Merges => fixed(Worse, "Slime creatures merge, and then hit up to five times as hard."),
            Self::GainsHpWithHeads => fixed(Worse, "The HP that a slymdra gains with each head are not counted."),

            Self::PlaceAverage { casters_percent, lasting_percent } => made(Worse, format!(
                "Melee only, one monster at a time, averaged by how common each is. {casters_percent}% of them also have spells or missiles, and \
                 the hits of {lasting_percent}% have lasting effects such as poison; neither is counted, nor are bands, vaults and uniques.")),
            Self::PlaceAssault { grave_percent } => made(Worse, format!(
                "One monster at a time, averaged by how common each is. {grave_percent}% of them can do much more than is counted, with \
                 summons, clouds or the like. Bands, vaults and uniques are left out.")),
            Self::PlaceLoners => fixed(Worse, "Each monster is rated alone. Bands, vaults and monsters from deeper down come on top of a place's own."),
            Self::PlaceThreats => fixed(Worse, "Melee only, against one monster at a time. Bands, vaults and monsters from deeper down come on top of a place's own."),
            Self::CensusThreats => fixed(Worse, "What arrives after a floor is built, such as summons, is not listed."),
            Self::Unrated { percent } => made(Neither, format!("Zombies, shapeshifters and their like, {percent}% of what lives there, are left out.")),
            Self::Corrosion { amount, counted: true } => made(Neither, format!("This place corrodes you by {amount}, which is counted.")),
            Self::Corrosion { amount, counted: false } => made(Worse, format!("This place corrodes you by {amount}. That is not counted here, so take it off your AC.")),
            Self::HalvedWill { counted: true } => fixed(Neither, "This place halves your willpower. That is counted here, but not in a fight with one chosen opponent."),
            Self::HalvedWill { counted: false } => fixed(Worse, "This place halves your willpower. That is not counted here, so halve it yourself."),
            Self::Hazard(Hazard::Water) => fixed(Worse, "Not counted: the water here, in which you move slowly and can fumble an attack, unless you swim or fly."),
            Self::Hazard(Hazard::AcidWalls) => fixed(Worse, "Not counted: the walls here, each of which corrodes you by 4 while you stand beside it. A corridor is no refuge."),
            Self::Hazard(Hazard::NoPotions) => fixed(Worse, "You cannot drink potions here."),
            Self::Hazard(Hazard::NoScrolls) => fixed(Worse, "You cannot read scrolls here."),

            Self::NoShields => fixed(Better, "The 2015 rules have no shields, so SH is not counted."),
            Self::FreshBlocks => fixed(Worse,
                "Damage per turn gives each round of a fast monster a full set of blocks. A turn's rounds really \
                 share one, so you take somewhat more; the chance to die counts that."),
            Self::OldAura => fixed(Neither, "The aura follows the rules of 0.27."),
            Self::NeverDistracted => fixed(Neither, "Gozag's aura never distracts it."),
            Self::AuraKeepsStrength => fixed(Worse, "The aura is taken to keep its strength, though it really lapses some turns after a kill."),
            Self::SteadyActions => fixed(Neither, "Your actions are taken to last one turn each, and the monsters to stand and fight."),
            Self::EvenKills => fixed(Neither, "The kills are evenly spaced, and all of one size."),
            Self::PostsTimer => fixed(Worse, "This is the forum post's reading of the timer, not what the game does."),

            Self::NotCounted(leaning, what) => made(*leaning, format!("Not counted: {what}.")),
            Self::OnlyUnder { what, status } => made(Better, format!("{what} is counted only with the status \"{status}\".")),
            Self::StandIn { retired, species } => made(Neither, format!("Today's game has no {retired}, so the {species} stands in for it.")),
            Self::DoesNotFit(item) => made(Neither, format!("This character cannot use {item}, so it is not counted.")),
            Self::NoFreeSlot(item) => made(Neither, format!("There is no free slot for {item}, so it is not counted.")),
            Self::SpecialPowers(item) => made(Neither, format!("The special powers of {item} are not counted.")),
            Self::AttributeAtZero => fixed(Neither, "An attribute at 0 makes every action take half as long again."),
            Self::Barred { status, why } => made(Neither, format!("This character cannot have the status \"{status}\": {why}.")),
            Self::NoCasting => fixed(Neither, "No spell can be cast in this form."),
            Self::GearRegeneration => fixed(Neither, "Your gear's regeneration is counted, though it starts only once you have been at full HP."),

            Self::Distortion => fixed(Neither, "Distortion's blinking and banishing are not counted."),
            Self::Draining => fixed(Better, "The HD that draining takes are not counted."),
            Self::Brand(brand) => made(Better, format!("The brand \"{brand}\" is not counted.")),
            Self::FormAttacks => fixed(Neither, "This form's own attacks and powers are not modelled, so treat your damage as rough."),
            Self::ShootsAdjacent => fixed(Better, "You shoot it from the next square; shots on its way to you are not counted."),
            Self::Revved => fixed(Worse, "You are taken to be fully revved. Your first shots really do up to a third less."),
            Self::Halo => fixed(Better, "Its halo makes you hit more often, which is not counted."),
            Self::Unseen => fixed(Worse, "You cannot see it, so you really hit it much less often than this."),
            Self::Umbra => fixed(Worse, "Its umbra makes you miss more often, which is not counted."),
            Self::HurtsToHit => fixed(Worse, "Hitting it hurts you, which is not counted."),
            Self::HeadsIgnored => fixed(Neither, "An edge cuts off its heads. The chance to win counts what follows; the turns to kill do not."),

            Self::CannotCast(why) => made(Worse, format!("You cannot cast it: {why}.")),
            Self::NoSpellFigures(why) => made(Better, format!("Not counted, as {why}.")),
            Self::Unaffected => fixed(Neither, "This monster is unaffected by it."),
            Self::CastFrom(1) => fixed(Neither, "It is cast from the next square."),
            Self::CastFrom(squares) => made(Neither, format!("It is cast from {squares} squares away.")),
            Self::InOwnBlast => fixed(Worse, "From this close, you can be caught in its blast."),
            Self::HealsFast => fixed(Worse, "It heals at every action, which is not counted, so the real kill is slower."),

            Self::HeadsSealed => fixed(Neither, "Your edge takes its heads, and they do not grow back. That is counted."),
            Self::HeadsRegrow => fixed(Neither, "Each head that your edge takes grows back as two, and heals it by 8 to 15. That is counted."),
            Self::OutlastsAid { aid, turns } => made(Worse, format!("This fight may outlast {aid}, which can end after {turns} turns.")),
            Self::BerserkEnds => fixed(Worse, "When berserk ends you are slowed, and lose its extra HP."),
            Self::FreshShield => fixed(Better, "Its shield starts each of your actions with all its blocks."),
            Self::NeverEnds => fixed(Worse, "Neither side can hurt the other in melee, so this fight never ends."),
            Self::AllButNeverEnds => fixed(Worse, "You can hardly wear it down, nor it you, so this fight all but never ends."),
            Self::Unsettled => fixed(Worse, "This fight is too long to follow to its end, so the chance to win is not known."),
            Self::LengthUnknown => fixed(Worse, "This fight is too long for its length and cost to be worked out."),

            Self::Of(monster, caveat) => made(caveat.leaning(), format!("{}: {caveat}", names::capitalised(monster))),
            Self::GroupEstimate => fixed(Neither, "This chance is good to about 3 points, and at worst 10. You stand your ground, and use no item."),
            Self::GroupNeverEnds => fixed(Worse, "Neither side can be sure to end this fight. Whatever drags on counts as not won."),
            Self::AlliesHelp => fixed(Neither, "Not counted: what they do for each other, such as healing, hasting and battlecries, or to each other."),
            Self::KeepsFile => fixed(Neither, "They keep their order in the corridor, though really the stronger may push past."),
            Self::HeadsBound => fixed(Worse, "Your edge takes its heads. That is counted only so far that your chance is no more than against it alone."),
            Self::MovesOddly => fixed(Neither, "It does not simply walk up to you, which is counted only roughly."),
            Self::HexesRough => fixed(Worse,
                "Where hexes and stings are counted, it is roughly, by the turns that they cost. Banishment is a loss."),
            Self::MergesInFile => fixed(Worse,
                "In a corridor, slime creatures merge and then hit up to five times as hard. That is not counted."),
            Self::NeedsRoom(spell) => made(Better, format!("{spell} misses whatever is beside you, so this fight is counted with your weapon alone.")),
            Self::OneSpellOneFoe => fixed(Neither,
                "You cast only this spell until your MP run out, and then use your weapon. Not counted: the other victims of a blast or a bolt, and miscasts' effects."),
            Self::HeadsAfterSpells => fixed(Worse, "Not counted: the heads that your edge takes once your MP run out."),
            Self::FirstEight => fixed(Neither, "Only eight monsters fit around you, so only the first eight are counted."),
            Self::WalledIn => fixed(Neither, "All of them attack in every turn, and you kill none. They share your shield's blocks."),

            Self::RanksPlaces { in_corridor, distance } => made(Neither, format!(
                "This ranks places and builds. It is not your chance of dying, for a good player runs. Each fight is met {}, {}, \
                 from full HP and MP, and fought to the end with no item or god's ability.",
                if *in_corridor { "in a corridor" } else { "in the open" },
                if *distance == 1 { "beside you".to_owned() } else { format!("{distance} squares away") })),
            Self::SpellsUncounted(spells) => made(Better, format!("You fight with your weapon or one spell of direct damage. Not counted: {}.", list(spells))),
            Self::UnratedFights { percent } => made(Neither, format!("Fights with shapeshifters and their like, {percent}% of all, are left out.")),
            Self::GraveFights { percent } => made(Worse, format!("In {percent}% of the fights, something that is not counted, such as a summons, can double the damage.")),
            Self::CrowdedVaults { percent } => made(Worse, format!(
                "{percent}% of the fights are with a vault's monsters. They are counted one at a time, but often come together.")),

            Self::OneMonsterDominates { name, is_most } => made(Neither, format!(
                "{} of the HP lost per kill is from one monster: {name}.", if *is_most { "Most" } else { "Over a third" })),
            Self::RoughHeads(name) => made(Neither, format!("Your edge makes the heads of the {name} grow back, which is counted roughly. Duel gives the real odds.")),
            Self::FloorFights(count) => made(Neither, format!(
                "This is an average over the {count} weightiest fights there, bands, vaults and uniques included, in which those that can kill you \
                 count for most. Summons, clouds and the like are not counted.")),
            Self::AllAtOnce => fixed(Better, "In a group, each monster is taken to attack you from the start until you kill it."),
            Self::TrainsAll => fixed(Neither, "A Gnoll trains every skill at once, so cannot act on this."),
            Self::TrainsAllMagic => fixed(Neither, "A Djinni trains Spellcasting and every school at once, so cannot favour one of them."),
            Self::ScoredWith(spells) => made(Neither, format!("Each monster is scored with the best spell for it: {}. Your melee is not scored.", list(spells))),
            Self::ScoredByPower { spells, is_main } => made(Neither, format!(
                "{} not counted: {}. Only its level, failure and power are scored, so these figures rank choices and predict no fight.",
                if *is_main { "Your main weapon is" } else { "Some of your damage is" }, list(spells))),
            Self::BeyondSpells { monsters, turns } => made(Worse, format!(
                "What your spells cannot kill counts as a fight of {turns} turns: {}.", list(monsters))),
            Self::OtherWeaponInHand => fixed(Neither, "What is in hand now is not what you kill with, so wield that for true figures."),
            Self::ItemEffects { item, effects } => made(Neither, format!("Not counted on {item}: {}.", list(effects))),
            Self::KeptOn(items) => made(Neither, format!("Kept on, for effects that are not counted: {}.", items.join("; "))),
            Self::ShunnedAsHarmful(items) => made(Neither, format!("Not tried, for harmful effects that are not counted: {}.", items.join("; "))),
            Self::ShunnedAsSpecial(items) => made(Neither, format!("Not tried, as a form, a curse or special powers come with it: {}.", items.join("; "))),
            Self::SearchCutShort => fixed(Neither, "There were too many combinations, so this is only the best that was found."),

            Self::OnlyTheLastBlow => fixed(Worse,
                "So this fight from full HP does not explain the death. A morgue does not say what had hurt or hindered you before the last blow."),
            Self::NoKiller => fixed(Neither, "No monster dealt this death, and Hitdice does not model it."),
            Self::UnknownKiller(name) => made(Neither, format!("Hitdice has no figures for {name}: it is not in today's game, or no two are alike.")),
        }
    }
}

impl Omission {
    #[rustfmt::skip]
    fn told(self, names: &str) -> String {
        match self {
            Self::Summons => format!("It calls in more monsters ({names}). They are not counted, and can more than double the damage."),
            Self::Damage => format!("The damage of {names} is not counted, and can be most of its danger."),
            Self::Burning => format!("{names} sets you alight for 11 to 21 turns. The burning comes on top of these figures."),
            Self::Repeats => format!("Only the first strike of {names} is counted. It repeats in later turns, which can double the damage."),
            Self::Clouds => format!("Its clouds ({names}) are not counted. If you stay in them, they can multiply the damage up to five times."),
            Self::Bounces => format!("With a wall behind you, {names} bounces and can hit twice. That is not counted."),
            Self::Rages => format!("These figures are from before it casts {names}, which can more than double its melee."),
            Self::Strengthens => format!("These figures are from before it casts {names} on itself."),
            Self::Hexes => format!("The damage supposes that you stay free to act. What follows from {names} is not counted."),
            Self::Effects => format!("Its spells can do worse than these numbers. Not counted: {names}."),
            Self::NeedsCompany => format!("With allies or on the right ground it also casts {names}, which is not counted."),
            Self::Other => format!("Not counted: what it does with {names}."),
        }
    }
}

pub fn extend_unique<T: PartialEq>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.told().1)
    }
}

impl Serialize for Caveat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.told().1)
    }
}
