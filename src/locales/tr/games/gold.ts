import { goldLab } from './gold-lab'
import { goldLog } from './gold-log'
import { goldAnalysis } from './gold-analysis'
import { goldUi } from './gold-ui'

export const gold = {
  title: 'Altın Toplama',
  tagline: 'Dört strateji yarışıyor. Hangisi kazanır?',
  ...goldLog,
  ...goldUi,
  lab: goldLab,
  ...goldAnalysis,
  boardError: (error: BoardParseError): string => {
    if (error.kind === 'size') {
      const { rowCount, columnCount, min, max } = error
      return `Alanda ${rowCount} satır, ${columnCount} sütun var. İkisi de ${min} ile ${max} arasında olmalı.`
    }
    if (error.kind === 'too-large')
      return `Bu metin bir alan için çok büyük. Satır ve sütun sayısı en çok ${error.max} olabilir.`
    if (error.kind === 'total-too-large') return `Alandaki altınların toplamı en çok ${error.max} olabilir.`
    const line = error.line === error.row ? '' : ` (dosyada ${error.line}. satır)`
    if (error.kind === 'ragged') {
      return `${error.row}. satırda${line} ${error.actual} kare var; ilk satırda ise ${error.expected}. Bütün satırlar aynı uzunlukta olmalı.`
    }
    const reason = {
      'invalid-cell':
        'anlaşılamadı. Boş kare için - ya da 0, altın için 15, gizli altın için G-15 gibi yazın.',
      value: `olamaz. Bir altının değeri 1 ile ${error.max} arasında olmalı.`,
      corner: 'köşede duruyor. Köşeler oyuncularındır; oraya altın konamaz.',
      player: 'burada olamaz. A sol üstte, B sağ üstte, C sol altta, D sağ altta başlar.',
    }[error.kind]
    return `${error.row}. satır${line}, ${error.column}. sütun: “${error.text}” ${reason}`
  },
  logsWritten: (directory: string) => `Oyuncu kayıtları şu klasöre yazıldı: ${directory}`,
  cli: {
    solve: 'her JSON satırındaki oyun alanını sonuna kadar oynar',
    board: 'oyun alanını bu dosyadan okur',
    logDir: 'dört kayıt dosyasının klasörü (varsayılan: ./GameLog)',
    json: 'sonucu JSON olarak yazar',
    option: (label: string, defaultValue: string) => `${label} (varsayılan: ${defaultValue})`,
    fourCosts: 'Herkes için tek bir sayı ya da A, B, C ve D için virgülle ayrılmış dört sayı girin.',
    players: (letters: string) => `dört köşenin stratejileri: ${letters} ya da bir .js dosyası`,
    fourPlayers: 'A, B, C ve D köşeleri için virgülle ayrılmış dört strateji girin.',
    unknownPlayer: (name: string, letters: string) =>
      `Bilinmeyen strateji: “${name}”. Şunlardan birini ya da bir .js dosyası yazın: ${letters}.`,
    boardDecides: (flag: string) => `${flag} dikkate alınmadı: oyun alanını dosya belirler.`,
    unknownSetting: (key: string) => `Bilinmeyen ayar: ${key}`,
  },

  scoreLabels: {
    rankingRule:
      'Oyun sonunda kasasında en çok altın olan kazanır. Eşitlikte daha çok toplayan öne geçer. Yarım kalan oyunda kasa 0 sayılır.',
    metrics: { points: 'Kasadaki altın', cost: 'Toplanmayan altın' },
    formatScore: (points: number, cost: number) => [`Kasada ${points} altın`, `toplanmayan ${cost}`],
  },
  worksheet: {
    levels: { easy: 'Kâr hesabı', medium: 'Yarış', hard: 'Gizli altın' },
    steps: ({ stepsPerMove }: { stepsPerMove: number }) => [
      'Her oyuncu ilk turunda hangi altını seçer? Sıra A, B, C, D. Kareleri (X, Y) diye yaz.',
      `Sırası gelen hedefini seçer ve bir hamle yapar: önce yatay, sonra dikey, en çok ${stepsPerMove} kare. Hedefine varırsa o altını alır; altın alandan kalkar.`,
      `Uzaklık = yatay + dikey kare sayısı. Hamle sayısı = uzaklık ÷ ${stepsPerMove}, yukarı yuvarlanır.`,
      'Kâr = değer − hamle sayısı × hamle maliyeti − hedef maliyeti. Kâr eksi de olabilir.',
      'Eşitlikte önce yakın olan, sonra Y’si küçük olan, sonra X’i küçük olan seçilir.',
    ],
    hidden: 'Kesik çizgili altınlar gizlidir: C açana ya da biri üstünden geçene kadar seçilemez.',
    columns: ['Oyuncu', 'Hangi altını seçer?', 'Hamle maliyeti', 'Hedef maliyeti', 'Seçtiği kare', 'Kârı'],
    rules: ({ reveals }: { reveals: number }, hasHiddenGold: boolean) => [
      'En yakın olanı.',
      'En kârlı olanı.',
      hasHiddenGold
        ? `En yakın ${reveals} gizli altını açar, sonra en kârlı olanı seçer.`
        : 'En kârlı olanı.',
      'En kârlı olanı. Ama bir rakibin hedeflediği ve bulunduğu yerden daha az hamlede varacağı altını eler.',
    ],
    answerKeyColumns: ['Kare', 'Uzaklık', 'Hamle', 'Kâr'],
    revealed: (cells: string) => `Önce ${cells} üzerindeki gizli altını açar.`,
    revealedOnPath: (cells: string) => `Yolda açtığı: ${cells}.`,
    collects: 'Bu hamlede altını alır.',
    stops: (cell: string) => `Hamlesi ${cell} karesinde biter.`,
  },
}

type BoardParseError =
  | { kind: 'size'; rowCount: number; columnCount: number; min: number; max: number }
  | { kind: 'ragged'; row: number; line: number; actual: number; expected: number }
  | { kind: 'too-large'; max: number }
  | { kind: 'total-too-large'; max: number }
  | {
      kind: 'invalid-cell' | 'value' | 'corner' | 'player'
      row: number
      column: number
      line: number
      text: string
      max: number
    }
