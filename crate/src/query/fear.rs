//! The query `fear`: the few fights of one floor that are most to be feared.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query, census,
    character_input::{self, CharacterInput, CurrentRules},
    limits::{self, optional},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::character::Sheet,
        advice::report::{FearedFight, most_feared},
        caveat::Caveat,
        encounter::floor::{self, Outlook, Rating, USUAL_START},
        terms::Hazard,
    },
    effort::Effort,
    refusal::Result,
};

#[derive(Deserialize, Tsify)]
pub struct FearQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// One floor.
    place: String,
    /// Those that the character knows.
    #[serde(default)]
    spells: Vec<String>,
    /// From `fear` or `readiness`, for the same character and spells. They are not solved again.
    #[serde(default)]
    solved: Vec<Rating>,
    /// Solves no more than so many fights, the likeliest dangers first.
    #[serde(default)]
    most: Option<i32>,
    /// Fills in each row's `helps`, which takes a dozen solves a row.
    #[serde(default)]
    helps: bool,
}

#[derive(Serialize, Tsify)]
pub struct FearAnswer {
    place: &'static str,
    /// Worst first, by the chance of meeting it times that of losing.
    fear: Vec<FearRow>,
    /// The fights that this query solved.
    solved: Vec<Rating>,
    /// Until it is 0, worse fights may yet turn up.
    unsolved: usize,
    /// The least corrosion that a character has on this floor.
    corrosion: i32,
    /// As in `readiness`.
    hazard: Option<&'static str>,
    /// The character's spells that could help, and that these odds leave out.
    uncounted_spells: Vec<&'static str>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct FearRow {
    name: String,
    monsters: Vec<MonsterInput>,
    /// Of meeting it on the floor.
    chance: f64,
    #[serde(flatten)]
    rating: Rating,
    why: String,
    /// Each with the share of the risk that it saves, the best first.
    helps: Vec<(&'static str, f64)>,
}

impl Query for FearQuery {
    type Answer = FearAnswer;

    fn answer(self, effort: &Effort) -> Result<FearAnswer> {
        let release = self.rules.release();
        let (floor, spells) = (release.floor(&self.place)?, character_input::spells(release, &self.spells)?);
        let hardships = release.hardships_on(floor);
        let character = self.character.resolve(release)?.under(hardships);
        let sheet = Sheet::of(&character);
        if limits::max_hp(&sheet)? <= limits::USUAL_HP {
            effort.be_patient();
        }
        let fights = floor::fights(release, floor, &release.census(floor)?)?;
        let is_new = |key: &str| self.solved.iter().all(|rating| rating.key != key);
        let unsolved = floor::to_rate(release, fights.iter().filter(|fight| is_new(&fight.key)));
        let most = optional("most", self.most, 0..=1000)?
            .map_or(unsolved.len(), |most| unsolved.len().min(most as usize));
        let solved = floor::rate_all(&character, &spells, USUAL_START, &unsolved[..most], effort)?;
        let outlook =
            Outlook::new(&fights, |key| solved.iter().chain(&self.solved).find(|rating| rating.key == key));
        let row = |feared_fight: &FearedFight| {
            Ok(FearRow {
                name: feared_fight.fight.name.clone(),
                monsters: feared_fight
                    .fight
                    .members
                    .iter()
                    .map(|usual| census::written(release, usual))
                    .collect(),
                chance: feared_fight.fight.meeting,
                rating: feared_fight.rating.clone(),
                why: feared_fight.why(&sheet, effort)?,
                helps: if self.helps { feared_fight.helps(&sheet, &spells, effort)? } else { Vec::new() },
            })
        };
        Ok(FearAnswer {
            place: &floor.name,
            fear: most_feared(&outlook).iter().map(row).collect::<Result<_>>()?,
            unsolved: unsolved.len() - most,
            notes: [floor::caveats(&sheet, &spells, USUAL_START), outlook.caveats(hardships)].concat(),
            uncounted_spells: floor::uncounted_spells(&sheet, &spells),
            solved,
            corrosion: hardships.corrosion,
            hazard: hardships.hazard.and_then(Hazard::in_brief),
        })
    }
}
