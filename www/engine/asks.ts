// Which answer goes with which query. The shapes themselves are generated from the Rust structs.
import type * as E from "../pkg/hitdice.js";

/** The formulae of `metalstorm`, by `system`. */
export interface Systems {
  players: [E.Players, E.Scaling];
  no_drop: [E.NoDrop, E.DropAnswer];
  hit: [E.Hit, E.HitAnswer];
  missile: [E.Missile, E.MissileAnswer];
  resistance: [E.Resistance, E.ResistanceAnswer];
  crushing_blow: [E.CrushingBlow, E.CrushingAnswer];
  open_wounds: [E.OpenWounds, E.WoundsAnswer];
  stone_curse: [E.StoneCurse, E.CurseAnswer];
  doppelganger: [E.Doppelganger, E.CloneAnswer];
  disintegrate: [E.Disintegrate, E.DisintegrateAnswer];
  steal: [E.Steal, E.StealAnswer];
  drain: [E.Drain, E.DrainAnswer];
  kick: [E.Kick, E.KickAnswer];
  durability: [E.Durability, E.WearAnswer];
  experience: [E.Experience, E.ExperienceAnswer];
  kill: [E.KillQuery, E.KillAnswer];
  kill_time: [E.KillTimeQuery, E.KillTimeAnswer];
}

/** The parts of `metalstorm_plan`, by `part`. */
export interface Parts {
  kill: [E.Plan, E.KillPart];
  kill_time: [E.Plan, E.Worked<E.KillTimeAnswer>];
  next_point: [E.Plan, E.NextPointPart];
  ties: [E.TiesQuery, E.Ties];
  time_map: [E.TimeMapQuery, E.TimeMapAnswer];
  by_the_minute: [E.Plan, E.ByTheMinutePart];
  attack: [E.Plan, E.AttackPart];
  defence: [E.Plan, E.DefencePart];
  loot: [E.Plan, E.LootPart];
  by_players: [E.Plan, E.ByPlayersPart];
  map: [E.MapQuery, E.MapAnswer];
}

interface Asks {
  incoming: [E.IncomingQuery, E.IncomingAnswer];
  grid: [E.GridQuery, E.GridAnswer];
  gozag: [E.GozagQuery, Partial<E.CrowdAnswer & E.RunAnswer>];
  gozag_curves: [E.GozagCurvesQuery, E.GozagCurvesAnswer];
  gozag_paces: [E.GozagPacesQuery, E.GozagPacesAnswer];
  /** Its fields and its answer depend on `system`. */
  metalstorm: [{ system: string; [field: string]: unknown }, Record<string, unknown>];
  /** Its answer depends on `part`. */
  metalstorm_plan: [{ part: string } & Parts[keyof Parts][0], unknown];
  character: [E.CharacterQuery, E.CharacterAnswer];
  character_curve: [E.CurveQuery, E.CurveAnswer];
  character_options: [E.OptionsQuery, E.OptionsAnswer];
  skill_cost: [E.SkillCostQuery, E.SkillCostAnswer];
  start: [E.StartQuery, E.StartAnswer];
  starts: [E.StartsQuery, E.StartsAnswer];
  enchant_limit: [E.EnchantLimitQuery, E.EnchantLimitAnswer];
  potion: [E.PotionQuery, E.PotionAnswer];
  potions: [E.PotionsQuery, E.PotionsAnswer];
  fatal_fight: [E.FatalFightQuery, E.FatalFightAnswer];
  fear: [E.FearQuery, E.FearAnswer];
  best_enchant: [E.BestEnchantQuery, E.BestEnchantAnswer];
  spares: [E.SparesQuery, E.SparesAnswer];
  pick_one: [E.PickOneQuery, E.PickOneAnswer];
  report: [E.ReportQuery, E.ReportAnswer];
  dump: [E.DumpQuery, E.DumpAnswer];
  outgoing: [E.OutgoingQuery, E.OutgoingAnswer];
  spell: [E.SpellQuery, E.SpellAnswer];
  loadouts: [E.LoadoutsQuery, E.LoadoutsAnswer];
  ways_to_kill: [E.WaysQuery, E.Ways];
  when_to_run: [E.WhenToRunQuery, E.WhenToRunAnswer];
  hp_under: [E.HpUnderQuery, E.HpUnderAnswer];
  duel: [E.DuelQuery, E.DuelAnswer];
  threats: [E.ThreatsQuery, E.ThreatsAnswer & Partial<E.CensusAnswer>];
  band: [E.BandQuery, E.BandAnswer];
  encounter: [E.EncounterQuery, E.EncounterAnswer];
  readiness: [E.ReadinessQuery, E.ReadinessAnswer];
  cast: [E.CastQuery, E.CastAnswer];
  shot: [E.ShotQuery, E.ShotAnswer];
  assault: [E.AssaultQuery, E.AssaultAnswer];
  coverage: [E.CoverageQuery, E.CoverageAnswer];
  poison: [E.PoisonQuery, E.PoisonAnswer];
  verdict: [E.VerdictQuery, E.VerdictAnswer];
  best_gear: [E.BestGearQuery, E.BestGearAnswer];
  training: [E.TrainingQuery, E.TrainingAnswer];
  break_even: [E.BreakEvenQuery, E.BreakEvenAnswer];
  spell_training: [E.SpellTrainingQuery, E.SpellTrainingAnswer];
  monster: [E.MonsterQuery, E.MonsterAnswer];
  monsters: [E.MonstersQuery, E.MonstersAnswer];
}

export type Ask = keyof Asks;
export type Query<A extends Ask> = Asks[A][0];
export type Answer<A extends Ask> = Asks[A][1];

/** What the engine says: an answer, or why there is none. */
export type Reply<T = unknown> = { answer: T; error?: undefined } | { answer?: undefined; error: string };
