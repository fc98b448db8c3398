//! Monsters' spells, breaths and abilities, and the books that hold them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{ByPower, Release, table::number};
use crate::dcss::terms::{Disabling, Guard, MonsterStatus};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MonsterSpell {
    pub name: String,
    pub kind: CastKind,
    /// For each HD of the caster.
    pub power: i32,
    /// All the parts strike, each as one of its choices. Most spells have one part of one choice.
    pub parts: Vec<Vec<Strike>>,
    /// How far it works.
    pub range: Option<i32>,
    /// How far it is tried, where that is further.
    pub aim: Option<i32>,
    /// The distances at which it is of any use.
    pub within: Option<(i32, i32)>,
    pub needs: Option<Need>,
    /// What the monster finds to be lacking only once it has picked the spell.
    pub aim_needs: Option<Need>,
    /// The power of its check against willpower.
    pub will: Option<ByPower>,
    /// The fraction of casts that skip that check.
    pub ignores_will: Option<(i32, i32)>,
    /// By how much the player's willpower may seem to pass its power before a clever monster gives it up.
    pub doubt: Option<i32>,
    pub spares_undead: bool,
    pub on_itself: bool,
    pub slow_cast: bool,
    pub burn: bool,
    pub stuns: bool,
    /// The mean number of later turns in which it strikes again.
    pub repeats: Option<f64>,
    pub disables: Option<Disabling>,
    pub grants: Option<MonsterStatus>,
    /// The last four are what no formula counts, and the defences that lessen it.
    pub effects: Vec<String>,
    pub clouds: Vec<String>,
    pub bounces: bool,
    pub guards: Vec<Guard>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum CastKind {
    Damage,
    Hex,
    /// Its effect lands with no check against willpower.
    Affliction,
    Cloud,
    /// It makes something that does its damage later.
    Delayed,
    /// Its damage depends on the surroundings.
    Uncounted,
    /// A shot from the monster's launcher.
    Missile,
    Summon,
    Buff,
    Heal,
    Ally,
    Blink,
    Displace,
    Terrain,
    Noise,
    #[default]
    Harmless,
}

/// One roll to hit, and one for damage.
#[derive(Deserialize)]
pub struct Strike {
    /// Among the choices of its part.
    #[serde(default = "number::<1>")]
    pub weight: i32,
    pub range: Option<i32>,
    /// With none, it cannot be dodged.
    pub to_hit: Option<ByPower>,
    #[serde(default)]
    pub block: bool,
    #[serde(default)]
    pub dice: i32,
    pub sides: Option<ByPower>,
    pub round: Option<Rounding>,
    /// The sides of all the dice together.
    pub total: Option<ByPower>,
    /// For a roll of `base` + V(`spread`).
    #[serde(default)]
    pub base: i32,
    #[serde(default)]
    pub spread: i32,
    /// For each free square around the player.
    #[serde(default)]
    pub per_space: i32,
    pub rule: Option<DamageRule>,
    #[serde(default)]
    pub ac: AcRule,
    pub element: Option<SpellElement>,
    /// The resistance comes before AC.
    #[serde(default)]
    pub resist_first: bool,
    pub poison: Option<SpellPoison>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rounding {
    Up,
    Random,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DamageRule {
    Torment,
    Flay,
    Chain,
    Glaciate,
    Orb,
    Melee,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AcRule {
    #[default]
    Normal,
    Half,
    Triple,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SpellElement {
    Fire,
    Cold,
    Elec,
    Poison,
    Neg,
    Acid,
    Lava,
    Ice,
    Thunder,
    PoisonArrow,
    Water,
    Steam,
    Holy,
    Life,
    Living,
    Dispel,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpellPoison {
    Venom,
    Arrow,
    Miasma,
    Radiance,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    // Of the player.
    Alive,
    Undead,
    NotUndead,
    Drainable,
    Tormentable,
    Poisonable,
    // Of the place.
    Wall,
    Lava,
    Water,
    BeyondReach,
    /// Allies, trees, doors and the like.
    Company,
    // Of the monster.
    Hurt,
    Thirst,
    NoHaste,
    NoMight,
    Visible,
    Launcher,
    Never,
}

#[derive(Deserialize)]
pub struct Book {
    pub monster: String,
    pub variant: Option<String>,
    pub slots: Vec<BookSlot>,
}

#[derive(Deserialize)]
pub struct BookSlot {
    pub spell: String,
    /// Out of 200.
    pub frequency: i32,
    #[serde(default)]
    pub flags: Vec<SlotFlag>,
    /// Replaces the power that the spell has by HD.
    pub power: Option<i32>,
    /// At this distance or less the monster fears its own blast, unless the player has this XL.
    pub shy: Option<(i32, i32)>,
    /// The casts that make one shot.
    #[serde(default = "number::<1>")]
    pub charges: i32,
    /// The distance within which the monster's own light helps its aim.
    #[serde(default)]
    pub halo: i32,
    /// The monster brings its own water to the squares beside it.
    #[serde(default)]
    pub floods: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotFlag {
    Breath,
    Emergency,
    /// It takes no time.
    Instant,
    Long,
    Short,
}

impl BookSlot {
    pub fn is(&self, flag: SlotFlag) -> bool {
        self.flags.contains(&flag)
    }
}

impl MonsterSpell {
    pub fn strikes(&self) -> impl Iterator<Item = &Strike> {
        self.parts.iter().flatten()
    }

    /// Whether all the damage that it does itself is in its strikes. Clouds and summons are not its own.
    pub fn is_counted_in_full(&self) -> bool {
        !matches!(self.kind, CastKind::Delayed | CastKind::Uncounted) && self.repeats.is_none()
    }
}

/// Both tables are in the order of their names.
impl Release {
    /// One for each variant that has its own.
    pub fn books_of(&self, monster: &str) -> &[Book] {
        let books = self.books.rows();
        let from = &books[books.partition_point(|book| *book.monster < *monster)..];
        &from[..from.partition_point(|book| book.monster == monster)]
    }

    pub fn spell_in(&self, slot: &BookSlot) -> &MonsterSpell {
        let spells = self.monster_spells.rows();
        &spells[spells.partition_point(|spell| spell.name < slot.spell)]
    }
}

#[cfg(test)]
mod tests {
    use crate::dcss::release::RuleSet;

    #[test]
    fn the_tables_are_in_order_and_every_spell_of_a_book_is_found() {
        let release = RuleSet::default().release();
        assert!(release.books.rows().is_sorted_by_key(|book| &book.monster));
        assert!(release.monster_spells.rows().is_sorted_by_key(|spell| &spell.name));
        for slot in release.books.rows().iter().flat_map(|book| &book.slots) {
            assert_eq!(release.spell_in(slot).name, slot.spell);
        }
    }
}
