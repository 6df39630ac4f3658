import { expect, test } from 'vitest'
import { isPortable, getInstallDirectory } from './paths'

const APP_IMAGE_ENV = { APPIMAGE: '/media/usb/Oyun.AppImage', APPDIR: '/tmp/.mount_1' }

test.each([
  ['win32', 'C:\\Programs\\oyun\\Oyun.exe', {}, 'C:\\Programs\\oyun', false],
  ['win32', 'C:\\Temp\\2a\\Oyun.exe', { PORTABLE_EXECUTABLE_DIR: 'E:\\' }, 'E:\\', true],
  ['linux', '/tmp/.mount_1/oyun', APP_IMAGE_ENV, '/media/usb', true],
  ['linux', '/opt/oyun/oyun', APP_IMAGE_ENV, '/opt/oyun', false],
  ['darwin', '/Applications/Oyun.app/Contents/MacOS/Oyun', {}, '/Applications', false],
])(
  'finds the install directory and portable mode on %s for %s',
  (platform, executable, env, expectedDirectory, expectedPortable) => {
    expect(getInstallDirectory({ platform, executable, env })).toBe(expectedDirectory)
    expect(isPortable({ platform, executable, env }, expectedDirectory)).toBe(expectedPortable)
  },
)
