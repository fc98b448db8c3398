//! What `monsters` changes in the answer of `incoming`: its figures are for one turn of the whole group.

use super::{IncomingAnswer, Saves, Scene, factor};
use crate::{
    dcss::{
        effect::poison::Lasting,
        encounter::{
            Encounter, Setting,
            breakdown::{DamageSource, HexOdds},
            group::Crowd,
        },
        terms::Guard,
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

impl IncomingAnswer {
    /// Its means are already those of a turn. This mends all that is not a sum over the monsters' actions.
    pub(super) fn against(self, crowd: &Crowd, scene: &Scene, effort: &Effort) -> Result<Self> {
        let (damage, at) = (crowd.damage(effort)?, crowd.encounters[0].at());
        let deaths = scene.exposure.map(|exposure| crowd.deaths(&[at], exposure, effort)).transpose()?;
        let death_by_turn = deaths.and_then(|mut deaths| deaths.pop());
        let saved = |guard| self.per_turn - scene.danger(scene.defence.raised(guard, 1)).0;
        let named = |encounter: &Encounter, what: &str| format!("{}: {what}", encounter.monster.name);
        let (mut hexes, mut sources) = (Vec::new(), Vec::new());
        for (encounter, number, per_turn) in crowd.kinds() {
            hexes.extend(encounter.hexes().into_iter().map(|hex| HexOdds {
                source: named(encounter, &hex.source),
                per_turn: 1.0 - (1.0 - hex.per_turn).powi(number),
                ..hex
            }));
            if self.sources.is_some() {
                let times = per_turn / encounter.per_turn().max(f64::MIN_POSITIVE);
                sources.extend(encounter.sources().into_iter().map(|source| DamageSource {
                    name: named(encounter, &source.name),
                    per_turn: times * source.per_turn,
                    ..source
                }));
            }
        }
        sources.order_by_falling(|source| source.per_turn);
        // The factors leave out constriction, and so the blocks that it spends.
        let brief = scene.crowd_with(scene.defence, Setting { lasting: Lasting::Ignored, ..scene.setting });
        let [mut undefended, mut mean, mut under_aura] = [0.0; 3];
        for (number, action) in brief.iter().flat_map(Crowd::actions).flatten() {
            undefended += number * action.undefended_mean();
            mean += number * action.mean(at);
            under_aura += number * action.mean(at) * (1.0 - action.share_lost());
        }
        let holder = crowd.holder();
        Ok(Self {
            factor: factor(undefended, mean),
            turn_factor: factor(undefended, under_aura),
            max: damage.max(),
            hurt: damage.chance_at_least(1),
            damage: damage.to_vec(),
            saves: Saves {
                ac: saved(Guard::Ac),
                ev: saved(Guard::Ev),
                sh: self.saves.sh.map(|_| saved(Guard::Sh)),
            },
            grab: holder.as_ref().map_or(0.0, |holder| holder.in_a_turn(holder.grab(at))),
            squeeze: holder.as_ref().map_or(0.0, |holder| holder.squeeze(at.ac_hundredths).mean()),
            disabled: crowd.disables(),
            death: death_by_turn.as_ref().and_then(|deaths| deaths.last().copied()),
            death_by_turn,
            sources: self.sources.is_some().then_some(sources),
            hexes,
            ..self
        })
    }
}
