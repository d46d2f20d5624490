// Drives the web UI of any DSH in Chromium, for the tests and the benchmark.

import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core'
import { findProgram } from './programs.ts'
import type { WebApi } from './web-api.ts'

const LABELS = {
  en: {
    notice: 'Continue',
    settings: 'Settings',
    plugins: 'Plugins',
    view: 'View Apply Patch',
    preview: 'Open preview',
  },
  zh: {
    notice: '继续',
    settings: '设置',
    plugins: '插件',
    view: '查看 Apply Patch',
    preview: '打开预览',
  },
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
  /** Our card in the settings, or our part of the plugin's page. */
  readonly card: Locator
  readonly preview: Locator
  readonly #labels: (typeof LABELS)['en']
  readonly #isSecondSeries: boolean

  constructor(page: Page, locale: string, isSecondSeries: boolean) {
    this.page = page
    this.card = page.locator(isSecondSeries ? 'div:has(> .dap-mode)' : '.dap-card')
    this.preview = page.locator('.dap-dialog')
    this.#labels = locale.startsWith('zh') ? LABELS.zh : LABELS.en
    this.#isSecondSeries = isSecondSeries
  }

  static async open(
    browser: Browser,
    { url, release }: WebApi,
    options: BrowserContextOptions = {},
  ): Promise<WebUi> {
    const { locale = 'en-US' } = options
    const page = await browser.newPage({
      viewport: { width: 1280, height: 900 },
      ...options,
      locale,
    })
    const ui = new WebUi(page, locale, release.isSecondSeries)
    await page.addLocatorHandler(ui.#button(ui.#labels.notice), (notice) => notice.click())
    await page.goto(url)
    return ui
  }

  #button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** Opens the card by the routes that the README gives. */
  async openCard(): Promise<void> {
    if (!this.#isSecondSeries) await this.#button(this.#labels.settings).click()
    await this.#button(this.#labels.plugins).click()
    await (
      this.#isSecondSeries
        ? this.#button(this.#labels.view)
        : this.card.getByRole('button', { name: 'Apply Patch' })
    ).click()
  }

  /** Back to the newest chat. */
  async closeCard(): Promise<void> {
    if (this.#isSecondSeries) await this.page.getByRole('treeitem').nth(1).click()
    else await this.page.keyboard.press('Escape')
  }

  async openPreview(): Promise<void> {
    await this.openCard()
    await this.#button(this.#labels.preview).click()
  }

  async newChat(): Promise<void> {
    await this.page
      .getByRole('button', { name: /New Session|新会话|新建会话/i })
      .last()
      .click()
  }

  async send(message: string): Promise<void> {
    const box = this.page.locator(
      this.#isSecondSeries ? '[data-composer-input]' : 'textarea:enabled:not([readonly])',
    )
    await box.click()
    await box.fill(message)
    await box.press('Enter')
  }

  /**
   * Waits until the chat has this many finished turns, and unfolds their tool calls, which 0.2
   * folds away.
   */
  async showTurns(count: number, lastWords = 'Done.'): Promise<void> {
    await this.page
      .getByText(lastWords, { exact: true })
      .nth(count - 1)
      .waitFor()
    if (!this.#isSecondSeries) return
    await this.page
      .getByRole('button', { name: /^(Completed in|已完成)/ })
      .nth(count - 1)
      .waitFor()
    const folded = this.page.locator(
      ':is([data-turn-process], [data-process-activity])[aria-expanded=false]:visible',
    )
    while ((await folded.count()) > 0) await folded.first().click()
  }
}
