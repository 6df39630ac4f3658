import type { about as turkish } from '../../tr/app/about'

export const about: typeof turkish = {
  title: 'About',
  version: (version) => `Version ${version}`,
  summary: 'Free software under the MIT licence. It never goes online, and your games stay on this computer.',
  licenses: 'Third-party licences',
  subjects: { dictionary: 'Dictionary', libraries: 'Libraries and fonts' },
  chromium: 'The licences of Chromium and its parts are in LICENSES.chromium.html, which comes with the app.',
}
