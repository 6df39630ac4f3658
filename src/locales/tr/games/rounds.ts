/** Messages shared by the word game, the numbers game and the quiz. */
export const rounds = {
  roundHeading: (roundNumber: number, roundCount: number) => `Tur ${roundNumber} / ${roundCount}`,
  points: (score: number) => `${score} puan`,
  total: (score: number) => `Toplam: ${score} puan`,
  solutionRevealed: 'Çözüme bakıldı: bu tur 0 puan.',
  gameOver: 'Oyun bitti.',

  finished: 'Oyun bitti',
  score: 'Puan',
  round: 'Tur',
  solution: 'Çözüm',
  submit: 'Kabul',
  nextRound: 'Sonraki tur',
  showResult: 'Sonucu gör',
  roundCount: 'Tur sayısı',
  timeLimit: 'Tur süresi',
  seconds: (seconds: number): string => (seconds === 0 ? 'Süresiz' : `${seconds} sn`),
}
