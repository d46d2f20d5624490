// Asks DSH's registry which tools an agent has, by its public methods and without disturbing any
// registration.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import {
  bindScopeParent,
  createScope,
  scopeChainOf,
  type ScopeKey,
  scopeOf,
} from '@deepseek-ai/dsh-scope'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'

interface Registrations {
  get(name: string, scope?: ScopeKey): ToolDefinition | undefined
}

interface Root extends Registrations {
  getAll(): ToolDefinition[]
  include(registrations: Registrations): () => void
}

export class Registry {
  /**
   * Whether a filter may name a tool that the agent does not inherit. Earlier releases reject such
   * a filter.
   */
  readonly filtersAnyName: boolean
  #registrations: Registrations

  /**
   * After 0.2.3-alpha.2, `tools.get` answers from the agent's root registry, which in code mode has
   * only `run_code`. Each root is handed the registrations themselves, so we set one on a scope
   * that no agent is in.
   */
  constructor(ctx: Context) {
    this.#registrations = ctx.tools
    this.filtersAnyName = 'setRoot' in ctx.tools
    if (!this.filtersAnyName) return
    const tools = createScope(ctx, {}).ctx.get('tools') as unknown as { setRoot(root: Root): void }
    tools.setRoot({
      get: () => undefined,
      getAll: () => [],
      include: (registrations) => ((this.#registrations = registrations), () => {}),
    })
  }

  /**
   * False if the plugin was linked in with a copy of DSH's packages of its own, which knows none of
   * DSH's scopes.
   */
  knows(agent: Agent): boolean {
    return scopeOf(agent.ctx) === agent
  }

  sees(agent: Agent, name: string): boolean {
    return this.#registrations.get(name, agent) !== undefined
  }

  /**
   * Whether DSH, a preset or another plugin has a tool of this name for the agent, even if a filter
   * hides it.
   */
  inherits(agent: Agent, name: string): boolean {
    return [undefined, ...scopeChainOf(agent).slice(1)].some(
      (scope) => this.#registrations.get(name, scope) !== undefined,
    )
  }

  /**
   * Whether the agent's filters allow a tool that it has. Filters spare an agent's own tools, so
   * the question is asked from a scope below it.
   */
  passesFilters(agent: Agent, name: string): boolean {
    const below = {}
    bindScopeParent(below, agent)
    return this.#registrations.get(name, below) !== undefined
  }
}
