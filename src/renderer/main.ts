import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { restoreAppState } from './app/restore-app-state'
import { router } from './app/router'
import { formatNumber } from './services/language'

const app = createApp(App).use(createPinia())
void restoreAppState()
  // Installing the router starts the first navigation, which may load a game of the restored profile.
  .finally(() => {
    app.use(router)
    return router.isReady()
  })
  .finally(() => {
    app.mount('#app')
    // The first `formatNumber` call loads the locale data, so warm it up before a game is rendered.
    requestIdleCallback(() => formatNumber(0))
  })
