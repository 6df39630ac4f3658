// Opens each dialog, tab and view for the first time.
// See ../window.ts for the method.
import { openGame } from '../../e2e/support/app'
import { measureClick, runInWindow } from '../window'

const CONTROL_NAMES_BY_SCREEN = {
  home: ['Hakkında', 'Kapat', 'Öğretmen masası', 'Sıralama', 'Öğrenciler', 'Sonuçlar', 'Kâğıtlar', 'Kılavuz'],
  mines: [
    'Nasıl oynanır?',
    'Kapat',
    'Ayarlar',
    'Oyunu başlat',
    'Akıllı tahta',
    'Akıllı tahta',
    'Metin görünümü',
  ],
  battleship: ['Nasıl oynanır?', 'Kapat', 'Ayarlar', 'Oyunu başlat', 'Rastgele', 'Savaşı başlat'],
  gold: [
    ...['Nasıl oynanır?', 'Kapat', 'Ayarlar', 'Oyunu başlat', 'Bir tur', 'A oyuncusu neden bu hedefi seçti?'],
    ...['Grafik', 'Alan çiz', 'Deney', 'Deneyi başlat', 'Stratejiler'],
  ],
  word: ['Nasıl oynanır?', 'Kapat', 'Sınıfın sözlüğü', 'Kapat', 'Ünlü', 'Ünsüz'],
  numbers: ['Nasıl oynanır?', 'Kapat', 'Çözüm', 'Sonraki tur', 'English', 'Türkçe'],
  quiz: ['Ayarlar', 'Oyunu başlat', 'Turu başlat', 'Yanıtlara geç'],
}

function getControl(page, name) {
  const getByRole = (role) => page.getByRole(role, { name, exact: true })
  return getByRole('button').or(getByRole('tab')).or(getByRole('radio')).last()
}

export const runSuite = () =>
  runInWindow(async function* (context) {
    const { page } = context
    for (const [screen, names] of Object.entries(CONTROL_NAMES_BY_SCREEN)) {
      if (screen !== 'home') await openGame(page, screen)
      for (const name of names)
        yield await measureClick(context, `${screen}: ${name}`, getControl(page, name))
      await getControl(page, 'Ana sayfa').click()
    }
  })
