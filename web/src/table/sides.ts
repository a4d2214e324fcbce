import type { Kit } from '@/games/contract'
import { sum } from '@/ui/sum'

/** The seats that win or lose together. Without partners, each seat is a side. */
export function sidesOf(kit: Kit, seats: number): number[][] {
  return kit.partners?.(seats) ?? Array.from({ length: seats }, (_, seat) => [seat])
}

/** For each seat, the points of its whole side. A result has only those that the seat won itself. */
export function pooled(kit: Kit, points: number[]): number[] {
  const sides = sidesOf(kit, points.length)
  return points.map((_, seat) =>
    sum(sides.find((side) => side.includes(seat)) ?? [seat], (member) => points[member] ?? 0),
  )
}
