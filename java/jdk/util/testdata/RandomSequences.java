import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Stack;
import java.util.function.BiFunction;

/** Seeded operations on lists, deques, heaps and bit sets. Each line digests every result. */
public class RandomSequences {
    static Object list(Random r, List<Integer> list) {
        int i = r.nextInt(list.size() + 1);
        int v = r.nextInt(30);
        switch (r.nextInt(13)) {
            case 0:
                return list.remove(i);
            case 1:
                return list.remove((Object) v);
            case 2:
                return list.set(i, v);
            case 3:
                return list.get(i);
            case 4:
                return list.indexOf(v) + " " + list.lastIndexOf(v);
            case 5:
                return list.addAll(i, Arrays.asList(v, v + 1));
            case 6:
                list.subList(i, Math.min(i + 2, list.size())).clear();
                return list;
            case 7:
                return list(r, list.subList(i / 2, i));
            case 8:
                return list.removeIf(x -> x == v);
            case 9:
                ListIterator<Integer> it = list.listIterator(i);
                it.add(v);
                it.previous();
                it.set(v + 1);
                it.next();
                it.next();
                it.remove();
                return it.nextIndex();
            case 10:
                list.add(i, v);
                return list.hashCode();
            default:
                return list.add(v);
        }
    }

    static Object deque(Random r, Deque<Integer> d) {
        int v = r.nextInt(30);
        switch (r.nextInt(12)) {
            case 0:
                return d.pop();
            case 1:
                return d.pollLast();
            case 2:
                return d.peekLast() + " " + d.peek();
            case 3:
                return d.removeLastOccurrence(v);
            case 4:
                return d.remove(v);
            case 5:
                return d.removeIf(x -> x == v);
            case 6:
                return d.toString();
            case 7:
            case 8:
                return d.offerFirst(v);
            default:
                return d.add(v);
        }
    }

    static Object heap(Random r, Queue<Integer> q) {
        int v = r.nextInt(100);
        switch (r.nextInt(9)) {
            case 0:
                return q.remove();
            case 1:
                return q.remove(v);
            case 2:
                List<Integer> seen = new ArrayList<>();
                q.removeIf(x -> seen.add(x) && x % 23 == v);
                return seen;
            case 3:
                return new PriorityQueue<>(new ArrayList<>(q));
            default:
                return q.add(v);
        }
    }

    static Object bits(Random r, BitSet b) {
        int i = r.nextInt(200);
        int j = i + r.nextInt(80) - 3;
        switch (r.nextInt(9)) {
            case 0:
                b.flip(i, j);
                break;
            case 1:
                b.clear(i, j);
                break;
            case 2:
                b.set(i, j);
                break;
            case 3:
                b.xor(b.get(i, j));
                break;
            case 4:
                b.and(BitSet.valueOf(new long[] {r.nextLong(), r.nextLong()}));
                break;
            case 5:
                return Arrays.toString(BitSet.valueOf(b.toByteArray()).stream().toArray());
            default:
                b.flip(i);
        }
        return Arrays.asList(
                b.hashCode(),
                b.length(),
                b.cardinality(),
                b.nextSetBit(i),
                b.nextClearBit(i),
                b.previousSetBit(i),
                b.previousClearBit(i));
    }

    static <C> void run(int seed, C c, BiFunction<Random, C, Object> step) {
        Random r = new Random(seed);
        int digest = 0;
        for (int i = 0; i < 300; i++) {
            Object result;
            try {
                result = step.apply(r, c);
            } catch (IndexOutOfBoundsException e) {
                result = "out of bounds";
            } catch (NoSuchElementException e) {
                result = e;
            }
            digest = 31 * digest + String.valueOf(result).hashCode();
        }
        System.out.println(c.getClass().getSimpleName() + " " + digest + " " + c);
    }

    public static void main(String[] args) {
        int rounds = args.length == 0 ? 1 : Integer.parseInt(args[0]);
        for (int seed = 0; seed < rounds; seed++) {
            run(seed, new ArrayList<Integer>(), RandomSequences::list);
            run(seed, new LinkedList<Integer>(), RandomSequences::list);
            run(seed, new Stack<Integer>(), RandomSequences::list);
            run(seed, new ArrayDeque<Integer>(), RandomSequences::deque);
            run(seed, new LinkedList<Integer>(), RandomSequences::deque);
            run(seed, new PriorityQueue<Integer>((a, b) -> a / 10 - b / 10), RandomSequences::heap);
            run(seed, new BitSet(), RandomSequences::bits);
        }
    }
}
