import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { CSSProperties, ReactElement } from 'react'
import type { NumberedLine, Problem } from '../../src/patch/library.ts'
import { CodeLine } from '../diff/CodeLine.tsx'
import { Paged } from '../diff/Paged.tsx'
import { en, type LocaleKey, type Translate } from '../locales.ts'
import type { Verdict } from '../worker/protocol.ts'

interface ExcerptProps {
  title: string
  lines: NumberedLine[]
  /** Empty rows above, which bring the lines level with those beside them. */
  lead?: number
  /** The line that differs, and what the other side has there. */
  focus?: NumberedLine & { against: string; sign: '-' | '+' }
}

function Excerpt({ title, lines, lead = 0, focus }: ExcerptProps): ReactElement {
  return (
    <figure className="dap-excerpt">
      <figcaption className="dap-hint">{title}</figcaption>
      <div style={{ '--dap-digits': String(lines.at(-1)!.line).length, '--dap-lead': lead } as CSSProperties}>
        {lines.map(({ line, text }, index) => {
          const own = line === focus?.line ? focus : undefined
          return (
            <div key={index} className="dap-row" data-sign={own?.sign}>
              <span className="dap-number">{line}</span>
              <CodeLine text={own?.text ?? text} against={own?.against} />
            </div>
          )
        })}
      </div>
    </figure>
  )
}

/** Faults of a real filesystem cannot arise here, and have no translation. */
function sentenceFor({ code, message, appliedAt }: Problem, t: Translate): string {
  const key = `problem.${code}`
  return key in en ? t(key as LocaleKey, { line: appliedAt }) : message
}

function ProblemView({
  problem,
  onShowLine,
  t,
}: {
  problem: Problem
  onShowLine?(line: number): void
  t: Translate
}): ReactElement {
  const { path, patchLine, quote, expected, nearest, difference, candidates } = problem
  const line = difference?.patchLine ?? patchLine
  const actual = difference?.actual ?? ''
  const lead =
    difference &&
    nearest &&
    expected &&
    difference.line - nearest[0]!.line - expected.findIndex((one) => one.line === difference.patchLine)
  return (
    <div className="dap-panel">
      {line !== undefined && (
        <div className="dap-file-header">
          <span className="dap-path">{path}</span>
          <span className="dap-actions">
            <Button size="sm" className="dap-link" disabled={!onShowLine} onClick={() => onShowLine?.(line)}>
              {t('patchLine', { line })}
            </Button>
          </span>
        </div>
      )}
      <p className="dap-hint dap-error dap-panel-note">{sentenceFor(problem, t)}</p>
      {quote !== undefined && !expected && <pre className="dap-message">{quote}</pre>}
      <div className="dap-comparison">
        {expected && (
          <Excerpt
            title={t('expected')}
            lines={expected}
            lead={lead}
            focus={difference && { line: difference.patchLine, text: difference.expected, against: actual, sign: '-' }}
          />
        )}
        {nearest && (
          <Excerpt
            title={t('nearest')}
            lines={nearest}
            focus={difference && { line: difference.line, text: actual, against: difference.expected, sign: '+' }}
          />
        )}
        {candidates && (
          <Excerpt
            title={t('candidates')}
            lines={candidates.map((candidate) => ({
              line: candidate.line,
              text: candidate.landmark ? `↑ ${candidate.landmark.trim()}` : '',
            }))}
          />
        )}
      </div>
    </div>
  )
}

export function Refusal({
  verdict,
  onShowLine,
  t,
}: {
  verdict: Verdict & { kind: 'refused' }
  onShowLine?(line: number): void
  t: Translate
}): ReactElement {
  const { problems, problemCount, message } = verdict
  return (
    <>
      <Paged items={problems} t={t}>
        {(problem, index) => <ProblemView key={index} problem={problem} onShowLine={onShowLine} t={t} />}
      </Paged>
      {problemCount > problems.length && (
        <p className="dap-hint">{t('moreProblems', { count: problemCount - problems.length })}</p>
      )}
      <details className="dap-details">
        <summary className="dap-hint">{t('modelMessage')}</summary>
        <pre className="dap-panel dap-message">{message}</pre>
      </details>
    </>
  )
}
