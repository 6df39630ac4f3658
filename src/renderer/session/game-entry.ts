import type { Component } from 'vue'
import type { ShareCodeRegistration } from '@/classroom/share-codes/codec-loader'
import type { Score } from '@/core/settings-codec'
import type { GameId, ScoredGameId, WorksheetGameId } from '@/locales/game-messages'
import type { GameModule } from './game-module'
import type { WorksheetTemplate } from './worksheet-template'

interface BaseGameEntry {
  readonly accent: 'leaf' | 'cobalt' | 'gold' | 'coral' | 'turquoise'
  /** An SVG with a 240 × 180 viewBox. It is the only part of a game that the home screen loads. */
  readonly art: Component
  loadModule(): Promise<{ default: GameModule }>
}

/** A game with `scoreLabels` in its messages must declare `results`, and no other game can. */
interface ScoredGameEntry extends BaseGameEntry {
  readonly id: ScoredGameId
  readonly results: {
    /** The score field that the progress chart shows initially. */
    readonly defaultMetric: keyof Score
  }
  /** Requires `results`, because a contest ranks scores. */
  readonly shareCode?: ShareCodeRegistration
  readonly loadWorksheet?: undefined
}

/** Worksheets require `shareCode`, because every sheet prints the code of its game. */
interface WorksheetGameEntry extends Omit<ScoredGameEntry, 'loadWorksheet'> {
  readonly id: ScoredGameId & WorksheetGameId
  readonly shareCode: ShareCodeRegistration
  loadWorksheet(): Promise<{ default: WorksheetTemplate }>
}

interface UnscoredGameEntry extends BaseGameEntry {
  readonly id: Exclude<GameId, ScoredGameId>
  readonly results?: undefined
  readonly shareCode?: undefined
  readonly loadWorksheet?: undefined
}

/** The default export of `renderer/games/<id>/manifest.ts`, which is loaded at launch. */
export type GameEntry = UnscoredGameEntry | ScoredGameEntry | WorksheetGameEntry
