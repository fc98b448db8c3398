//! What differs between the formulae of the forum post of 2015, the game of its day, and today's game.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The versions of Gozag's gold aura.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub enum Aura {
    #[default]
    #[serde(rename = "dcss-0.34")]
    Dcss034,
    #[serde(rename = "dcss-0.27")]
    Dcss027,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What messages call a rule set that has only some of the game's monsters.
    pub partial_name: Option<&'static str>,
    pub has_shields: bool,
    /// Whether AC and EV can be fractions, or negative.
    pub has_fine_defences: bool,
    /// Whether monsters have weapons, statuses and variants.
    pub has_spawns: bool,
    pub lowest_damage_roll: i32,
    /// EV is the average of U(2 EV) and U(2 EV + this).
    pub second_ev_die_bonus: i32,
    /// Whether GDR is multiplied as a double, so that 0.58 × 50 truncates to 28, or as a whole percentage.
    pub gdr_is_double: bool,
    /// Whether GDR follows from AC, and its cap of half the AC is rounded at random rather than down.
    pub gdr_follows_ac: bool,
    pub hydra_bites_with_each_head: bool,
    pub aura: Aura,
}

impl Rules {
    pub const DCSS_0_34: Self = Self {
        partial_name: None,
        has_shields: true,
        has_fine_defences: true,
        has_spawns: true,
        lowest_damage_roll: 1,
        second_ev_die_bonus: 1,
        gdr_is_double: false,
        gdr_follows_ac: true,
        hydra_bites_with_each_head: true,
        aura: Aura::Dcss034,
    };

    pub const DCSS_0_15: Self = Self {
        partial_name: Some("the 2015 rules"),
        has_shields: false,
        has_fine_defences: false,
        has_spawns: false,
        gdr_follows_ac: false,
        aura: Aura::Dcss027,
        ..Self::DCSS_0_34
    };

    /// The post's model, with its two off-by-ones.
    pub const FORUM_2015: Self = Self {
        lowest_damage_roll: 0,
        second_ev_die_bonus: 0,
        gdr_is_double: true,
        hydra_bites_with_each_head: false,
        ..Self::DCSS_0_15
    };
}
