//! One monster against one player: all that is the same in any group, worked out when it is first needed.

use std::{cell::OnceCell, rc::Rc};

use super::{
    Player,
    player::{Wounds, hurting},
    stance::{Position, Stance},
};
use crate::{
    dcss::{
        action::{AcEv, Action, Situation, TurnState, USUAL_DISTANCE, melee::Melee},
        actor::{Defence, Monster, Ranged, SpellTarget, Target},
        caveat::Caveat,
        effect::{poison::Lasting, regeneration},
        encounter::{Encounter, Setting, clock::Clock},
        release::{CastKind, Flavour},
    },
    dice::{Dist, Row},
    effort::Effort,
    memo::Memo,
    refusal::Result,
};

/// That of a paralysed player of middling size.
const HELPLESS_EV_HUNDREDTHS: i32 = 200;

/// The distances at which a monster is looked at as a whole: near enough for most spells, and beside the player.
const FAR_AND_NEAR: [i32; 2] = [USUAL_DISTANCE, 1];

pub struct Foe {
    pub monster: Monster,
    pub(super) target: Target,
    pub(super) spell_target: SpellTarget,
    pub(super) defence: Defence,
    pub(super) setting: Setting,
    pub(super) situation: Situation,
    /// The player's.
    pub(super) max_hp: i32,
    /// The chance of each HP, from 1.
    pub(super) hp: Row,
    /// The mean HP that it regains in an action.
    pub(super) healing: f64,
    pub(super) speed: f64,
    /// No action costs more energy than this.
    pub(super) dearest: i32,
    /// It attacks from afar if it can, and so the player walks up to it.
    pub(super) holds_back: bool,
    /// It has no need ever to close.
    pub(super) stands_off: bool,
    /// From the player's weapon.
    pub(super) wounds: Rc<Wounds>,
    pub(super) headbutt: Option<Headbutt>,
    /// For each attack that tramples, the chance that it pushes back a player who has room.
    pub(super) pushes: Vec<f64>,
    pub(super) grip: Option<Grip>,
    /// By whether the player is held.
    rounds: Memo<bool, Rounds>,
    pub(super) stances: Memo<Position, Stance>,
    against_the_helpless: OnceCell<f64>,
}

/// A round's damage, by the blocks spent before it and then in parts by those spent after it.
pub(super) type Rounds = Vec<Vec<(usize, Dist)>>;

pub(super) struct Grip {
    /// That a round takes hold of a player who is free.
    pub chance: f64,
    pub squeeze: Dist,
}

/// A Minotaur's answer to a miss.
pub(super) struct Headbutt {
    /// The monster's rounds in 10 aut beside the player.
    rounds: f64,
    /// That a round draws none.
    unanswered: f64,
    pub wound: Dist,
}

impl Headbutt {
    /// In so many aut.
    pub fn chance(&self, auts: f64) -> f64 {
        1.0 - Dist::around(self.rounds * auts / 10.0).expect(|rounds| self.unanswered.powi(rounds))
    }
}

impl Foe {
    pub fn new(player: &Player, monster: Monster, target: Target, effort: &Effort) -> Result<Rc<Self>> {
        let (at, energy) = (AcEv::of(&player.defence), monster.energy);
        let in_melee = Encounter::new(&monster, player.defence, player.setting);
        let round_work = in_melee.melee.round(at).work(player.max_hp);
        effort.spend(f64::from(player.defence.blocks + 1) * round_work, "the attacks or their damage")?;
        let grip = in_melee.grip().map(|_| Grip {
            chance: in_melee.grab(at),
            squeeze: (*in_melee.squeeze(at.ac_hundredths)).clone(),
        });
        drop(in_melee);
        let (reaches, ranged) = (monster.reach() > 1, monster.ranged());
        let casts_damage =
            monster.slots().iter().any(|slot| monster.release.spell_in(slot).kind == CastKind::Damage);
        let spell_target = SpellTarget::of(&monster, target);
        let mut foe = Self {
            hp: Row::of(&target.hp.dist(), 1),
            healing: regeneration::of_monster(&monster).mean(),
            speed: Clock::of(&monster).speed.mean(),
            // A heavy weapon and a slow spell each cost half as much again.
            dearest: ((3 * energy.attack.max(energy.spell).max(energy.missile) + 1) / 2)
                .max(energy.step)
                .max(10),
            holds_back: reaches || ranged.is_some() || casts_damage || Clock::step_auts(&monster).is_none(),
            stands_off: reaches || ranged.and_then(Ranged::launcher).is_some(),
            wounds: Rc::new(player.wounds_with_weapon(&spell_target)),
            pushes: pushes(player, &monster),
            headbutt: None,
            defence: player.defence,
            setting: player.setting,
            // Torment is counted from the HP that the player then has, so this HP serves only for rough means.
            situation: Situation {
                xl: player.sheet.character.xl,
                hp: (player.max_hp + 1) / 2,
                ..Situation::at(1)
            },
            max_hp: player.max_hp,
            rounds: Memo::default(),
            stances: Memo::default(),
            against_the_helpless: OnceCell::new(),
            monster,
            target,
            spell_target,
            grip,
        };
        foe.headbutt = player.arsenal.retaliation.as_ref().map(|(chance, blow)| {
            let melee = Melee::new(&foe.monster, foe.defence, *chance, Lasting::Ignored);
            Headbutt {
                rounds: foe.speed / melee.energy().mean() * foe.adjacent().rounds,
                unanswered: melee
                    .outcome(at, TurnState::default(), 0)
                    .total_where(|state| !state.retaliated)
                    .mass(),
                wound: hurting(&blow.wound(&target)),
            }
        });
        Ok(Rc::new(foe))
    }

    pub(super) fn rounds(&self, held: bool) -> Rc<Rounds> {
        self.rounds.get(held, || {
            let melee = Melee::new(&self.monster, self.defence, 0.0, self.setting.lasting);
            let blocks = if self.defence.sh_two_hundredths > 0 { self.defence.blocks } else { 0 };
            let from = |blocks_spent| {
                let state = TurnState { blocks_spent, held, ..TurnState::default() };
                let round = melee.outcome(AcEv::of(&self.defence), state, self.max_hp);
                let parts = round.map(|state| state.blocks_spent as usize);
                parts.parts().map(|(spent, damage)| (spent, damage.clone())).collect()
            };
            (0..=blocks).map(from).collect()
        })
    }

    /// Its damage in a turn beside a player who can neither dodge nor block.
    pub(super) fn against_the_helpless(&self) -> f64 {
        *self.against_the_helpless.get_or_init(|| {
            let ev_hundredths = self.defence.ev_hundredths.min(HELPLESS_EV_HUNDREDTHS);
            let helpless = Defence { ev_hundredths, sh_two_hundredths: 0, ..self.defence };
            self.encounter(Position { distance: 1, ..Position::default() }).against(helpless).per_turn()
        })
    }

    pub(super) fn far_and_near(&self) -> impl Iterator<Item = Encounter<'_>> {
        let distances =
            FAR_AND_NEAR.into_iter().filter(|&distance| distance == 1 || self.monster.casts_or_shoots());
        distances.map(|distance| self.encounter(Position { distance, ..Position::default() }))
    }

    /// Its damage and its hexes. A change of defence that leaves these alone makes no difference to it.
    pub fn menace(&self) -> Vec<(f64, f64)> {
        self.far_and_near().map(|encounter| (encounter.per_turn(), encounter.disables())).collect()
    }

    pub fn caveats(&self) -> Vec<Caveat> {
        let mut caveats = Caveat::gathered(self.far_and_near().flat_map(|encounter| encounter.caveats()));
        caveats.dedup();
        let hexes = self.far_and_near().flat_map(|encounter| encounter.hexes());
        let counted: Vec<&str> = hexes.filter_map(|hex| Some(hex.disabling?.name())).collect();
        caveats.into_iter().filter_map(|caveat| caveat.apart_from(&counted)).collect()
    }
}

/// `do_knockback`.
fn pushes(player: &Player, monster: &Monster) -> Vec<f64> {
    let pushes = f64::from((3 + monster.size() as i32 - player.sheet.body_size() as i32).clamp(0, 6)) / 6.0;
    let tramples = monster.attacks.iter().filter(|attack| attack.flavour == Flavour::Trample);
    let lands = |attack| {
        let alone = Monster { attacks: vec![Clone::clone(attack)], ..monster.clone() };
        let melee = Melee::new(&alone, player.defence, 0.0, Lasting::Ignored);
        melee.hits(player.defence.ev_hundredths).iter().sum::<f64>()
    };
    tramples.map(|attack| pushes * lands(attack)).collect()
}
