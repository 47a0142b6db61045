/** Hamlets, a tile layer. {@code Rules} has the turn, {@code Valley} how tiles join, and {@code Landscape} the scene. */
package org.parlour.examples.hamlets;
