import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type CSSProperties, Fragment, type ReactElement } from 'react'
import type { Candidate, NumberedLine, Problem } from '../../src/patch/library.ts'
import { CodeLine } from '../diff/CodeLine.tsx'
import { Paged } from '../diff/Paged.tsx'
import { PathName } from '../diff/PathName.tsx'
import type { Translate } from '../locales.ts'
import type { Verdict } from '../worker/protocol.ts'
import { mayPick } from './pick.ts'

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
      <div
        style={
          { '--dap-digits': String(lines.at(-1)!.line).length, '--dap-lead': lead } as CSSProperties
        }
      >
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

/** What a click on a problem can do to the patch. */
export interface PatchActions {
  showLine(line: number): void
  pick(problem: Problem, candidate: Candidate): void
}

interface ProblemProps {
  problem: Problem
  actions: PatchActions
  t: Translate
}

function Places({ problem, actions, t }: ProblemProps): ReactElement {
  const { candidates = [], hasMoreCandidates } = problem
  return (
    <div className="dap-places">
      <p className="dap-hint">
        {t(candidates.some((one) => mayPick(problem, one)) ? 'candidates' : 'places')}
      </p>
      {candidates.map((candidate, index) => (
        <Fragment key={index}>
          {hasMoreCandidates && index === candidates.length - 1 && (
            <p className="dap-hint">{t('morePlaces')}</p>
          )}
          <button
            type="button"
            className="dap-row dap-place"
            disabled={!mayPick(problem, candidate)}
            onClick={() => actions.pick(problem, candidate)}
          >
            <span>{t('atLine', { line: candidate.line })}</span>
            <CodeLine
              text={(
                candidate.landmark ??
                candidate.surroundings?.find(({ line }) => line === candidate.line)?.text ??
                ''
              ).trim()}
            />
          </button>
        </Fragment>
      ))}
    </div>
  )
}

function ProblemView({ problem, actions, t }: ProblemProps): ReactElement {
  const { code, path, patchLine, quote, expected, nearest, enclosing, difference, candidates } =
    problem
  const line = difference?.patchLine ?? patchLine
  const actual = difference?.actual ?? ''
  const lead =
    difference &&
    nearest &&
    expected &&
    difference.line -
      nearest[0]!.line -
      expected.findIndex((one) => one.line === difference.patchLine)
  return (
    <div className="dap-panel">
      {line !== undefined && (
        <div className="dap-file-header">
          <PathName path={path ?? ''} />
          <span className="dap-actions">
            <Button size="sm" className="dap-link" onClick={() => actions.showLine(line)}>
              {t('patchLine', { line })}
            </Button>
          </span>
        </div>
      )}
      <p className="dap-hint dap-error dap-panel-note">
        {t(difference?.isPartOfLine ? 'partOfLine' : `problem.${code}`)}
      </p>
      {quote !== undefined && !expected && <pre className="dap-message">{quote}</pre>}
      <div className="dap-comparison">
        {expected && (
          <Excerpt
            title={t('expected')}
            lines={expected}
            lead={lead}
            focus={
              difference && {
                line: difference.patchLine,
                text: difference.expected,
                against: actual,
                sign: '-',
              }
            }
          />
        )}
        {nearest && (
          <Excerpt
            title={enclosing ? t('nearestUnder', { line: enclosing.text.trim() }) : t('nearest')}
            lines={nearest}
            focus={
              difference && {
                line: difference.line,
                text: actual,
                against: difference.expected,
                sign: '+',
              }
            }
          />
        )}
      </div>
      {candidates && <Places problem={problem} actions={actions} t={t} />}
    </div>
  )
}

export function Refusal({
  verdict,
  actions,
  t,
}: {
  verdict: Verdict & { kind: 'refused' }
  actions: PatchActions
  t: Translate
}): ReactElement {
  const { problems, problemCount, message } = verdict
  return (
    <>
      <Paged items={problems} t={t}>
        {(problem, index) => <ProblemView key={index} problem={problem} actions={actions} t={t} />}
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
