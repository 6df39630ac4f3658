type GameId = 'mines' | 'battleship' | 'gold' | 'word' | 'numbers'

export const codes = {
  section: 'Kod',
  code: 'Oyun kodu',
  open: 'Kodu aç',
  opening: 'Hazırlanıyor…',
  errors: {
    empty: 'Tahtadaki kodu yaz.',
    typo: 'Bu kodda bir yazım hatası var. Tahtadakiyle karşılaştır.',
    newer: 'Bu kod, programın daha yeni bir sürümüyle hazırlanmış.',
    'generation-failed': 'Bu kodun oyunu kurulamadı. Öğretmeninden yeni bir kod iste.',
  },
  invalidCharacter: (character: string) => `Kodlarda “${character}” bulunmaz. Tahtadakiyle karşılaştır.`,
  nameDialog: {
    title: 'Yarışmaya kim katılıyor?',
    label: 'Adın ve soyadın',
    missing: 'Yarışmaya katılmak için adını yaz.',
    confirm: 'Yarışmaya katıl',
  },

  game: 'Oyun',
  contest: 'Yarışma',
  contestDetail: 'İpucu, geri alma ve çözüm kapalıdır. Yalnızca ilk deneme sayılır.',
  pupilPlays: 'A oyuncusunu öğrenci oynasın',
  alwaysPlayerA: 'Yarışmada A oyuncusunu öğrenci oynar.',
  alwaysNoGuess: 'Yarışmada tarla her zaman tahminsiz çözülür.',
  generate: 'Kodu oluştur',
  another: 'Başka kod',
  change: 'Ayarları değiştir',
  generationFailed: 'Bu ayarlarla oyun kurulamadı. Boyutu ya da öteki ayarları değiştirin.',
  typeAtHome: 'Bu kodu ana sayfadaki kutuya yaz.',

  practice: 'Alıştırma',
  practiceDetail: 'Bu yarışmaya daha önce katıldın. Bu deneme sıralamaya girmez.',
  startPractice: 'Alıştırma yap',
  earlierCheckCode: (playerNames: string) => `İlk denemenin kontrol kodu (${playerNames})`,
  begin: 'Başla',
  stop: 'Yarışmayı bitir',
  stopDetail: 'Şu anki sonucun geçerli sayılır; kaldığın yerden devam edemezsin.',
  stopNow: 'Şimdi bitir',
  result: 'Sonuç',
  checkCode: 'Kontrol kodu',
  tellTeacher: 'Adını ve bu kodu öğretmenine söyle.',
  showAnswers: 'Öğretmen: yanıtları aç',
  backToGame: 'Oyunu incele',
  ranking: {
    mines: 'En çok güvenli kare açan kazanır. Eşitlikte süresi daha kısa olan öne geçer.',
    battleship: 'En çok isabet ettiren kazanır. Eşitlikte daha az atış yapan öne geçer.',
    gold: 'Oyun sonunda kasasında en çok altın olan kazanır. Eşitlikte daha çok toplayan öne geçer. Yarım kalan oyunda kasa 0 sayılır.',
    word: 'Toplam puanı en yüksek olan kazanır. Puanı eşit olanlar aynı sırayı paylaşır.',
    numbers: 'Toplam puanı en yüksek olan kazanır. Eşitlikte daha az işlem yapan öne geçer.',
  },
  /** Returns the formatted `points`, followed by the tie-breaker `cost` if the game has one. */
  score: (game: GameId, { points, cost }: { points: number; cost: number }): string[] =>
    ({
      mines: [`${points} kare`, `${cost} saniye`],
      battleship: [`${points} isabet`, `${cost} atış`],
      gold: [`Kasada ${points} altın`, `toplanmayan ${cost}`],
      word: [`${points} puan`],
      numbers: [`${points} puan`, `${cost} işlem`],
    })[game],
}
