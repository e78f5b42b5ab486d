package java.util;

/** The shape of a red-black tree. Its owner compares keys and says where a node goes. */
class RedBlackTree<K, V> {
    Node<K, V> root;
    int size;

    /** A node; the accessors take a side, true for left, so that mirror cases are written once. */
    static final class Node<K, V> extends KeyValue<K, V> {
        Node<K, V> left;
        Node<K, V> right;
        Node<K, V> parent;
        boolean red = true;

        Node<K, V> child(boolean onLeft) {
            return onLeft ? left : right;
        }

        void adopt(boolean onLeft, Node<K, V> child) {
            if (onLeft) {
                left = child;
            } else {
                right = child;
            }
            if (child != null) {
                child.parent = this;
            }
        }

        Node<K, V> outermost(boolean onLeft) {
            Node<K, V> node = this;
            for (Node<K, V> n = this; n != null; n = onLeft ? n.left : n.right) {
                node = n;
            }
            return node;
        }

        /** Returns the predecessor (left) or the successor, or null. */
        Node<K, V> neighbour(boolean onLeft) {
            Node<K, V> below = onLeft ? left : right;
            if (below != null) {
                return below.outermost(!onLeft);
            }
            Node<K, V> node = this;
            while (node.parent != null && node == (onLeft ? node.parent.left : node.parent.right)) {
                node = node.parent;
            }
            return node.parent;
        }
    }

    final Node<K, V> end(boolean onLeft) {
        return root == null ? null : root.outermost(onLeft);
    }

    /** Adds a leaf under parent, which is null in an empty tree. */
    final void attach(Node<K, V> parent, boolean onLeft, K key, V value) {
        Node<K, V> node = new Node<K, V>();
        node.key = key;
        node.value = value;
        if (parent == null) {
            root = node;
        } else {
            parent.adopt(onLeft, node);
        }
        size++;
        while (node.parent != null && node.parent.red) {
            Node<K, V> up = node.parent;
            Node<K, V> top = up.parent;
            boolean side = up == top.left;
            Node<K, V> uncle = top.child(!side);
            top.red = true;
            if (!isRed(uncle)) {
                if (node != up.child(side)) {
                    lift(node);
                    up = node;
                }
                up.red = false;
                lift(up);
                break;
            }
            up.red = false;
            uncle.red = false;
            node = top;
        }
        root.red = false;
    }

    /**
     * Removes node's entry. As in Java, a node with two children stays and takes its successor's.
     */
    final void delete(Node<K, V> node) {
        if (node.left != null && node.right != null) {
            Node<K, V> successor = node.right.outermost(true);
            node.key = successor.key;
            node.value = successor.value;
            node = successor;
        }
        Node<K, V> child = node.left != null ? node.left : node.right;
        if (child != null) {
            child.red = false;
        } else if (!node.red) {
            addBlackAbove(node);
        }
        replace(node, child);
        size--;
    }

    private void addBlackAbove(Node<K, V> node) {
        while (node != root && !node.red) {
            Node<K, V> up = node.parent;
            boolean side = node == up.left;
            Node<K, V> sibling = up.child(!side);
            if (sibling.red) {
                sibling.red = false;
                up.red = true;
                lift(sibling);
            } else if (!isRed(sibling.left) && !isRed(sibling.right)) {
                sibling.red = true;
                node = up;
            } else if (!isRed(sibling.child(!side))) {
                sibling.red = true;
                sibling.child(side).red = false;
                lift(sibling.child(side));
            } else {
                sibling.red = up.red;
                up.red = false;
                sibling.child(!side).red = false;
                lift(sibling);
                return;
            }
        }
        node.red = false;
    }

    /** Rotates node above its parent. */
    private void lift(Node<K, V> node) {
        Node<K, V> up = node.parent;
        boolean side = node == up.left;
        replace(up, node);
        up.adopt(side, node.child(!side));
        node.adopt(!side, up);
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent != null) {
            old.parent.adopt(old == old.parent.left, node);
            return;
        }
        root = node;
        if (node != null) {
            node.parent = null;
        }
    }

    private static boolean isRed(Node<?, ?> node) {
        return node != null && node.red;
    }
}
