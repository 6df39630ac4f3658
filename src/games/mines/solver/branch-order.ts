import type { Clue, CellGroup } from './frontier'

interface ClueNode {
  readonly clue: Clue
  /** The clues that share a group with this one, directly or through eliminated clues. */
  readonly neighbors: Set<ClueNode>
  readonly children: ClueNode[]
  subtreeSize: number
  /** Its 1-based position in the elimination order, or −1 if it is not yet eliminated. */
  eliminationOrder: number
}

const MAX_DEGREE = 24
const MAX_GROUP_COUNT = 20_000

/** Orders a branching `region` depth first: each branch is completed before the next, largest first. */
export function computeBranchOrder(region: readonly CellGroup[]): CellGroup[] | undefined {
  if (region.length > MAX_GROUP_COUNT) return undefined
  const eliminated = eliminateNodes(buildClueGraph(region))
  if (!eliminated) return undefined
  for (const node of eliminated.slice(0, -1)) {
    const parent = [...node.neighbors].reduce((first, neighbor) =>
      neighbor.eliminationOrder < first.eliminationOrder ? neighbor : first,
    )
    parent.children.push(node)
    parent.subtreeSize += node.subtreeSize
  }
  const reversedClues: Clue[] = []
  const stack = eliminated.slice(-1)
  for (let node; (node = stack.pop());) {
    reversedClues.push(node.clue)
    stack.push(...node.children.sort((first, second) => second.subtreeSize - first.subtreeSize))
  }
  return [...new Set(reversedClues.reverse().flatMap(({ groups }) => groups))]
}

function buildClueGraph(region: readonly CellGroup[]): ClueNode[] {
  const nodes = new Map<Clue, ClueNode>()
  for (const { clues } of region) {
    const groupNodes = clues.map((clue) => {
      const node = nodes.get(clue) ?? {
        clue,
        neighbors: new Set<ClueNode>(),
        children: [],
        subtreeSize: 1,
        eliminationOrder: -1,
      }
      nodes.set(clue, node)
      return node
    })
    connectAll(groupNodes)
  }
  return [...nodes.values()]
}

function connectAll(nodes: Iterable<ClueNode>): void {
  for (const node of nodes) for (const other of nodes) if (other !== node) node.neighbors.add(other)
}

/** Minimum-degree elimination. Returns undefined if the minimum degree exceeds `MAX_DEGREE`. */
function eliminateNodes(nodes: readonly ClueNode[]): ClueNode[] | undefined {
  const nodesByDegree = Array.from({ length: MAX_DEGREE + 1 }, (): ClueNode[] => [])
  const enqueueNode = (node: ClueNode) => nodesByDegree[node.neighbors.size]?.push(node)
  nodes.forEach(enqueueNode)
  const eliminated: ClueNode[] = []
  while (eliminated.length < nodes.length) {
    const degree = nodesByDegree.findIndex((queue) => queue.length > 0)
    const node = nodesByDegree[degree]?.pop()
    if (!node) return undefined
    if (node.eliminationOrder >= 0 || node.neighbors.size !== degree) continue
    node.eliminationOrder = eliminated.push(node)
    for (const neighbor of node.neighbors) neighbor.neighbors.delete(node)
    connectAll(node.neighbors)
    node.neighbors.forEach(enqueueNode)
  }
  return eliminated
}
