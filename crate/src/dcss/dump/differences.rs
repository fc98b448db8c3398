//! Where the dump's numbers and ours differ, and the likeliest reason.

use serde::Serialize;
use tsify::Tsify;

use super::{Dump, Stated};
use crate::{
    dcss::character::{Adjustment, Sheet, Use},
    names,
    working::Steps,
};

#[derive(Serialize, Tsify)]
pub struct Difference {
    pub number: &'static str,
    pub stated: i32,
    pub computed: i32,
    pub cause: String,
}

impl Dump {
    /// As the game would display them.
    pub fn computed(&self) -> Stated {
        let sheet = Sheet::of(&self.character);
        let defence = sheet.defence();
        Stated {
            ac: defence.ac / 100,
            ev: defence.ev / 100,
            sh: defence.sh / 200,
            hp: sheet.max_hp(&mut Steps::default()),
        }
    }

    /// What brings our numbers to the dump's.
    pub fn adjustment(&self) -> Adjustment {
        let (stated, ours, defence) = (self.stated, self.computed(), Sheet::of(&self.character).defence());
        // The display rounds toward zero, so a whole step across zero would fall one short.
        let gap = |stated: i32, shown: i32, exact: i32| {
            f64::from(
                (stated - shown + i32::from(exact % 100 < 0 && stated > 0)
                    - i32::from(exact % 100 > 0 && stated < 0))
                .clamp(-500, 500),
            )
        };
        Adjustment {
            ac: gap(stated.ac, ours.ac, defence.ac),
            ev: gap(stated.ev, ours.ev, defence.ev),
            sh: gap(stated.sh, ours.sh, 0),
            hp: (stated.hp - ours.hp).clamp(-500, 500),
        }
    }

    pub fn differences(&self) -> Vec<Difference> {
        let (theirs, ours) = (self.stated, self.computed());
        let all = [
            ("AC", theirs.ac, ours.ac),
            ("EV", theirs.ev, ours.ev),
            ("SH", theirs.sh, ours.sh),
            ("HP", theirs.hp, ours.hp),
        ];
        let differing = all.into_iter().filter(|(_, stated, computed)| stated != computed);
        differing
            .map(|(number, stated, computed)| Difference {
                number,
                stated,
                computed,
                cause: self.cause(number, stated - computed),
            })
            .collect()
    }

    fn cause(&self, number: &str, gap: i32) -> String {
        let sheet = Sheet::of(&self.character);
        let special: Vec<&str> = sheet
            .worn()
            .filter_map(|item| item.unrand.filter(|unrand| unrand.special))
            .map(|unrand| unrand.name.as_str())
            .collect();
        let unworn = sheet.uses.iter().any(|used| matches!(used, Use::DoesNotFit | Use::NoFreeSlot));
        let god = self.character.worship.god;
        let unseen = self.unseen_cause(number, gap);
        match () {
            () if self.warnings.iter().any(|warning| warning.starts_with("The text")) => {
                "the part of the dump that is missing".to_owned()
            }
            () if !self.is_current() => "the rules of another version".to_owned(),
            () if unworn || self.warnings.iter().any(|warning| warning.starts_with("Worn")) => {
                "a worn item that is not counted".to_owned()
            }
            () if matches!((god, number), ("Qazlal", "SH")) && gap > 0 => {
                "piety between two stars, which the dump does not show".to_owned()
            }
            () if gap == 1 => "skill progress below a tenth, which the dump does not show".to_owned(),
            () if !special.is_empty() => format!("the special powers of the {}", names::list(&special)),
            () if unseen.is_some() => unseen.unwrap_or_default(),
            () if number == "HP" => {
                "a lasting change to maximum HP, such as Borgnjor's Revivification makes".to_owned()
            }
            () if number == "SH"
                && sheet.worn().any(|item| item.text.to_ascii_lowercase().contains("parrying")) =>
            {
                "parrying".to_owned()
            }
            () if god == "Ru" => "a sacrifice to Ru".to_owned(),
            () => {
                "a passing effect or a place that the dump does not show, such as water or a bane".to_owned()
            }
        }
    }
}
