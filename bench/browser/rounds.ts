import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/browser.js';
import { percentile } from '../server/measure.ts';
import { count } from '../server/report.ts';
import { playRound, type Contender, type Round } from './round.ts';

export type Measure = keyof Round;

export const measures: Record<Measure, [title: string, unit: string]> = {
  weight: ['Gzipped JS and CSS until the first row', ' kB'],
  elements: ['Elements', ''],
  load: ['Cold load', ' ms'],
  secondVisit: ['Second visit', ' ms'],
  nextPage: ['Next page', ' ms'],
  farPage: ['A page not fetched ahead', ' ms'],
  sort: ['Sorting', ' ms'],
  selectAll: ['Select all', ' ms'],
  edit: ['Opening the edit dialog', ' ms'],
};

export const figure = (measure: Measure, value: number): string =>
  count(value) + measures[measure][1];

/** Gives a measure's median for each contender. They take turns, so that a busy moment hits them alike. */
export async function playRounds(contenders: Contender[], turns: number) {
  const chrome = await chromium.launch(await launchOptions());
  const rounds = contenders.map((): Round[] => []);
  try {
    for (let turn = 0; turn < turns; turn++)
      for (const [place, contender] of contenders.entries())
        rounds[place]?.push(await playRound(chrome, contender));
  } finally {
    await chrome.close();
  }
  return (measure: Measure) =>
    rounds.map((own) =>
      percentile(
        own.map((round) => round[measure] ?? NaN),
        0.5,
      ),
    );
}
