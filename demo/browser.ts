// Drives DSH's web UI in Chromium, for the tests and the benchmark.

import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core'
import { findProgram } from './programs.ts'

const LABELS = {
  en: { notice: 'Continue', settings: 'Settings', plugins: 'Plugins', preview: 'Open preview' },
  zh: { notice: '继续', settings: '设置', plugins: '插件', preview: '打开预览' },
}

export function findChromium(): string | undefined {
  return findProgram('chromium', 'chromium-browser', 'google-chrome')
}

export function launchBrowser(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  })
}

export class WebUi {
  readonly page: Page
  readonly card: Locator
  readonly preview: Locator
  readonly #labels: (typeof LABELS)['en']

  constructor(page: Page, locale: string) {
    this.page = page
    this.card = page.locator('.dap-card')
    this.preview = page.locator('.dap-dialog')
    this.#labels = locale.startsWith('zh') ? LABELS.zh : LABELS.en
  }

  static async open(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<WebUi> {
    const { locale = 'en-US' } = options
    const ui = new WebUi(await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options, locale }), locale)
    await ui.page.addLocatorHandler(ui.#button(ui.#labels.notice), (notice) => notice.click())
    await ui.page.goto(url)
    return ui
  }

  #button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  async openCard(): Promise<void> {
    await this.#button(this.#labels.settings).click()
    await this.#button(this.#labels.plugins).click()
    await this.card.getByRole('button', { name: 'Apply Patch' }).click()
  }

  async openPreview(): Promise<void> {
    await this.openCard()
    await this.#button(this.#labels.preview).click()
  }

  async send(message: string): Promise<void> {
    const box = this.page.locator('textarea:enabled:not([readonly])')
    await box.click()
    await box.fill(message)
    await box.press('Enter')
  }
}
