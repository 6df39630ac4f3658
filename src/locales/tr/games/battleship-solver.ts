export const battleshipSolver = {
  solve: 'her JSON satırındaki konum için yerleşim sayısını, gemi olasılıklarını ve uzmanın atışını yazar',
  generate: 'bilgisayarın filolarını, her satıra bir JSON gelecek biçimde yazar',
  count: 'filo sayısı (varsayılan: 1)',
  wrongRowCount: (actualCount: number) => `Tahta 10 satır olmalı; ${actualCount} satır verilmiş.`,
  wrongRowLength: (row: number, actualCount: number) =>
    `rows[${row}] 10 kare olmalı; ${actualCount} kare verilmiş.`,
  unknownSymbol: (row: number, symbol: string) =>
    `rows[${row}] içinde “${symbol}” var. Yalnızca 0 (ateş edilmemiş), 2 (isabet) ve 4 (ıska) kullanılabilir.`,
  sunkOffBoard: (row: number, column: number) =>
    `sunk listesindeki [${row}, ${column}] karesi tahtanın dışında. Satır ve sütunlar 0 ile 9 arasındadır.`,
  sunkNotHit: (row: number, column: number) =>
    `sunk listesindeki [${row}, ${column}] karesi tahtada isabet (2) olarak görünmüyor.`,
  impossible: 'Bu konum olanaksız: kurallara uygun hiçbir yerleşim bu yanıtları vermez.',
  impossibleAnnounced:
    'Bu konum olanaksız: kurallara uygun hiçbir yerleşim bu yanıtları vermez. sunk listesinde batan gemilerin bütün kareleri bulunmalı, başka kare bulunmamalı.',
}
